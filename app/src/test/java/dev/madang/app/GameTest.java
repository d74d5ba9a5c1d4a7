package dev.madang.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.app.internal.launch.Launcher;
import dev.madang.state.Replicated;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Option;

class GameTest {
    @RegisterExtension
    final CapturedErrors errors = new CapturedErrors();

    private final SimulatedClock clock = new SimulatedClock();
    private final Stroll game = new Stroll();
    private final List<Float> drawn = new ArrayList<>();
    private long frameNanos = 1_000_000_000 / 60;
    private boolean resizing;

    @TempDir
    Path folder;

    record Step(float metres) {}

    static final class Walker extends Pawn<Step> {
        @Replicated
        int steps;

        @Override
        protected void control(Step input) {
            steps++;
            transform().translate(input.metres(), 0, 0);
        }
    }

    static final class Rules extends GameRules<Player> {
        int crashAt;
        int endAt;
        float pace;

        @Override
        protected void beginPlay() {
            world().setTimeScale(pace);
        }

        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(Walker.class));
        }

        @Override
        protected void tick() {
            if (world().tick() == endAt) {
                world().endMatch();
            }
            if (world().tick() == crashAt) {
                throw new IllegalStateException("planned crash");
            }
        }
    }

    private static final class Stroll extends Game<Rules> {
        @Option(names = "--crash-at")
        int crashAt = -1;

        @Option(names = "--end-at")
        int endAt = -1;

        @Option(names = "--pace")
        float pace = 1;

        Stroll() {
            super(Rules.class);
        }

        @Override
        protected Views views() {
            return new Views() {};
        }

        @Override
        protected Controller bot(RandomStream random) {
            return Controller.of(Walker.class, walker -> new Step(random.nextFloat()));
        }

        @Override
        protected void setUp(Rules rules) {
            rules.crashAt = crashAt;
            rules.endAt = endAt;
            rules.pace = pace;
        }

        @Override
        protected void report(World world, Map<String, Object> report) {
            report.put("steps", world.first(Walker.class).steps);
        }
    }

    /** A display whose frames take simulated time. */
    private final class Screen extends StubScreen {
        @Override
        public boolean poll(Runnable frame) {
            for (int i = 0; resizing && i < 50; i++) {
                frame.run();
            }
            return true;
        }

        @Override
        public void show() {
            clock.pass(frameNanos);
        }

        @Override
        public Controller controller() {
            return Controller.of(Walker.class, walker -> new Step(1));
        }

        @Override
        public void draw(World world, double seconds) {
            drawn.add(world.first(Walker.class).transform().xy().x());
        }
    }

    @ParameterizedTest
    @CsvSource({"30, false", "60, false", "144, false", "60, true"})
    void theGameRunsAtOneSpeedOnAnyDisplay(int hertz, boolean beingResized) {
        frameNanos = 1_000_000_000 / hertz;
        resizing = beingResized;

        assertThat(play(true, "--ticks", "600")).isZero();

        assertThat(clock.nanos() / 1e9).isBetween(10.0, 10.1);
        for (int frame = hertz; frame < drawn.size() - 1; frame++) {
            assertThat(drawn.get(frame) - drawn.get(frame - 1)).isBetween(59.9f / hertz, 60.1f / hertz);
        }
    }

    @Test
    void theTimeScaleChangesHowLongTicksTake() {
        assertThat(play(true, "--ticks", "600", "--pace", "0.5")).isZero();
        assertThat(clock.nanos() / 1e9).isBetween(20.0, 20.1);
    }

    @Test
    void aHeadlessOfflineRunNeitherWaitsNorDraws() throws IOException {
        JsonNode report = report(true, "--headless", "--ticks", "300", "--bots", "2", "--autoplay");

        assertThat(clock.nanos()).isZero();
        assertThat(drawn).isEmpty();
        assertThat(report.fieldNames())
                .toIterable()
                .containsExactly(
                        "ticks",
                        "stateHash",
                        "actors",
                        "players",
                        "corrections",
                        "wrongGuesses",
                        "rollbacks",
                        "rerunTicks",
                        "ownErrorP95",
                        "othersErrorP95",
                        "rttMillis",
                        "bytesIn",
                        "bytesOut",
                        "tickMicrosP50",
                        "tickMicrosP99",
                        "game");
        assertThat(List.of("/ticks", "/players", "/actors", "/game/steps"))
                .extracting(path -> report.at(path).asInt())
                .containsExactly(300, 3, 7, 300);
    }

    @Test
    void theSeedDecidesTheHash() throws IOException {
        List<String> hashes = new ArrayList<>();
        for (String seed : List.of("5", "5", "6")) {
            hashes.add(report(true, "--headless", "--ticks", "50", "--bots", "1", "--seed", seed)
                    .get("stateHash")
                    .asText());
        }
        assertThat(hashes.get(0)).isEqualTo(hashes.get(1)).isNotEqualTo(hashes.get(2));
    }

    @Test
    void botsBeyondTheSeatsWait() throws IOException {
        assertThat(report(true, "--headless", "--ticks", "5", "--bots", "130")
                        .get("players")
                        .asInt())
                .isEqualTo(128);
        assertThat(errors.text()).contains("no seat for 3 of the bots");
    }

    @Test
    void withNoDisplayItSaysSoAndRunsTenSeconds() throws IOException {
        assertThat(report(false).get("ticks").asInt()).isEqualTo(600);
        assertThat(errors.text()).contains("There is no display");
    }

    @Test
    void aMatchThatEndsStopsAtThatTickAndItsRecordingVerifies() throws IOException {
        String replay = folder.resolve("match.replay").toString();
        frameNanos = 1_000_000_000 / 7;

        JsonNode played = report(true, "--end-at", "50", "--record", replay, "--sync-test");

        assertThat(played.get("ticks").asInt()).isEqualTo(50);
        assertThat(report(true, "--replay", replay, "--verify").get("stateHash"))
                .isEqualTo(played.get("stateHash"));
    }

    @Test
    void aCrashNeverExitsWithZero() {
        assertThat(play(true, "--headless", "--crash-at", "5")).isEqualTo(1);
        assertThat(errors.text()).contains("planned crash", "Rules.tick");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--frobnicate",
                "--ticks many",
                "--ticks -1",
                "--size big",
                "--size 0x10",
                "--host --server",
                "--server --screenshot a.png",
                "--join localhost --bots 2",
                "--lag 100",
                "--public",
                "--join localhost --certificate a.pem",
                "--server --certificate a.pem --report a.pem",
                "--server --certificate no/such/folder/a.pem",
                "--host --loss 101",
                "--host --port 70000",
                "--report no/such/folder/report.json",
                "--metrics 0",
                "--server --metrics 70000",
                "--server --metrics-bind 127.0.0.1",
                "--host --idle 5",
                "--server --idle -1",
                "--verify",
                "--sync-test --join localhost",
                "--replay no-such.replay",
                "--record no/such/folder/a.replay",
                "--line\nbreak"
            })
    void aMistakeEndsWithOneLine(String arguments) {
        assertThat(play(true, arguments.split(" "))).isEqualTo(2);
        assertThat(errors.text().lines()).singleElement().asString().doesNotContain("Exception");
    }

    private JsonNode report(boolean hasDisplay, String... arguments) throws IOException {
        Path file = folder.resolve("report.json");
        List<String> all = new ArrayList<>(List.of(arguments));
        all.add("--report=" + file);
        assertThat(play(hasDisplay, all.toArray(String[]::new))).isZero();
        return new ObjectMapper().readTree(file.toFile());
    }

    private int play(boolean hasDisplay, String... arguments) {
        return Launcher.execute(
                game, arguments, clock, hasDisplay, run -> game.play(run, (views, sameRun) -> new Screen()));
    }
}
