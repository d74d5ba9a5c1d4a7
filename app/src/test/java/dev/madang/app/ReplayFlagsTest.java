package dev.madang.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.app.internal.launch.Launcher;
import dev.madang.app.internal.launch.MatchControls;
import dev.madang.app.internal.launch.ReplayControls;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Option;

class ReplayFlagsTest {
    /** The kind of mistake that the checks are there to catch. */
    private static final AtomicInteger PLANTED = new AtomicInteger();

    @RegisterExtension
    final CapturedErrors errors = new CapturedErrors();

    private final SimulatedClock clock = new SimulatedClock();
    private final List<Float> drawn = new ArrayList<>();
    private double secondsDrawn;
    private Consumer<ReplayControls> viewer = controls -> {};

    @TempDir
    Path folder;

    String file;

    static final class Mover extends Actor {
        int ticket;

        @Override
        protected void tick() {
            transform().translate(1, 0, 0);
            ticket = world().rules(Rules.class).flawed && world().tick() >= 20
                    ? PLANTED.incrementAndGet()
                    : random().nextInt(9);
        }
    }

    static final class Rules extends GameRules<Player> {
        boolean flawed;

        @Override
        protected void beginPlay() {
            world().spawn(Mover.class);
        }
    }

    private static final class Moving extends Game<Rules> {
        @Option(names = "--flawed")
        boolean flawed;

        Moving() {
            super(Rules.class);
        }

        @Override
        protected Views views() {
            return new Views() {};
        }

        @Override
        protected void setUp(Rules rules) {
            rules.flawed = flawed;
        }
    }

    /** Shows 30 frames, each half a tick long, and lets the viewer act once before them. */
    private final class Screen extends StubScreen {
        @Override
        public void begin(MatchControls match) {
            if (match.replay() != null) {
                viewer.accept(match.replay());
            }
        }

        @Override
        public boolean poll(Runnable frame) {
            return drawn.size() < 30;
        }

        @Override
        public void show() {
            clock.pass(1_000_000_000 / 120 + 1);
        }

        @Override
        public Controller controller() {
            return Controller.IDLE;
        }

        @Override
        public void draw(World world, double seconds) {
            secondsDrawn += seconds;
            drawn.add(Math.round(world.first(Mover.class).transform().xy().x() * 100) / 100f);
        }
    }

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("match.replay").toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1", "700"})
    void playingAndVerifyingReportWhatTheRecordingRunDid(String ticks) throws IOException {
        String recorded = outcome("--headless", "--ticks", ticks, "--record", file, "--sync-test");

        assertThat(recorded).startsWith(ticks + " ");
        assertThat(outcome("--replay", file, "--headless")).isEqualTo(recorded);
        assertThat(outcome("--replay", file, "--verify")).isEqualTo(recorded);
        assertThat(errors.text()).isEmpty();
    }

    @Test
    void ticksStopsAReplayWhereItWouldHaveStoppedTheGame() throws IOException {
        play("--headless", "--ticks", "100", "--seed", "3", "--record", file);

        assertThat(outcome(
                        "--replay",
                        file,
                        "--headless",
                        "--ticks",
                        "70",
                        "--screenshot",
                        folder.resolve("a.png").toString()))
                .isEqualTo(outcome("--headless", "--ticks", "70", "--seed", "3"));
        assertThat(drawn).hasSize(70).doesNotHaveDuplicates().isSorted().endsWith(70f);
        assertThat(secondsDrawn).isBetween(1.16, 1.17);
    }

    @Test
    void theSyncTestCatchesAStaticCounter() {
        assertThat(play("--headless", "--ticks", "100", "--sync-test", "--flawed"))
                .isEqualTo(2);
        assertThat(errors.text()).hasLineCount(1).contains("tick 20", "Mover#2.ticket");
    }

    @Test
    void aStaticCounterFailsVerifyingAndStillPlays() throws IOException {
        String recorded = outcome("--headless", "--ticks", "100", "--record", file, "--flawed");

        assertThat(outcome("--replay", file, "--headless")).isEqualTo(recorded);
        assertThat(play("--replay", file, "--verify")).isEqualTo(2);
        assertThat(errors.text()).hasLineCount(1).contains("tick 20", "Mover#2.ticket");
    }

    @ParameterizedTest
    @CsvSource({"1, false, 0.5", "0.25, false, 0.125", "4, false, 2", "1, true, -0.5", "4, true, -2"})
    void aReplayMovesEvenlyAtAnySpeedInEitherDirection(float speed, boolean reversed, float metresPerFrame) {
        play("--headless", "--ticks", "200", "--record", file);
        viewer = controls -> {
            controls.seek(100);
            controls.multiplySpeed(speed);
            if (reversed) {
                controls.reverse();
            }
        };

        assertThat(play("--replay", file)).isZero();

        assertThat(drawn.get(0)).isEqualTo(100);
        for (int frame = 10; frame < drawn.size(); frame++) {
            assertThat(drawn.get(frame) - drawn.get(frame - 1))
                    .isBetween(metresPerFrame - 0.02f, metresPerFrame + 0.02f);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "-1, 0", "7, 7", "500, 20"})
    void aSingleStepPausesAndAWindowStaysOpenAtTheEnd(int steps, float metres) {
        play("--headless", "--ticks", "20", "--record", file);
        viewer = controls -> controls.stepBy(steps);

        assertThat(play("--replay", file)).isZero();

        assertThat(drawn).hasSize(30).containsOnly(metres);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--host", "--bots=1", "--autoplay", "--seed=1", "--sync-test", "--record=FILE.2", "--report=FILE"
            })
    void aFlagThatMakesNoSenseWithAReplayIsNamed(String flag) {
        play("--headless", "--ticks", "1", "--record", file);

        assertThat(play("--headless", "--replay", file, flag.replace("FILE", file)))
                .isEqualTo(2);
        assertThat(errors.text()).hasLineCount(1).contains(flag.replaceAll("=.*", ""));
    }

    private String outcome(String... arguments) throws IOException {
        Path report = folder.resolve("report.json");
        assertThat(play(Stream.concat(Stream.of(arguments), Stream.of("--report=" + report))
                        .toArray(String[]::new)))
                .as(() -> errors.text())
                .isZero();
        JsonNode json = new ObjectMapper().readTree(report.toFile());
        return json.get("ticks") + " " + json.get("stateHash");
    }

    private int play(String... arguments) {
        Moving game = new Moving();
        return Launcher.execute(game, arguments, clock, true, run -> game.play(run, (views, sameRun) -> new Screen()));
    }
}
