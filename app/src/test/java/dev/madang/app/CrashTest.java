package dev.madang.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.app.internal.launch.Launcher;
import dev.madang.net.EndReason;
import dev.madang.net.internal.client.Client;
import dev.madang.save.SaveFile;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Option;

/** What a run leaves behind when game code throws, or a save fails. */
class CrashTest {
    /** Stands for the build: the fault is in the code, and not in its state. */
    private static final AtomicBoolean MENDED = new AtomicBoolean();

    @RegisterExtension
    final CapturedErrors errors = new CapturedErrors();

    @TempDir
    Path folder;

    record Dig(int depth) {}

    static final class Miner extends Pawn<Dig> {
        @Override
        protected void control(Dig dig) {
            transform().translate(0, -1, 0);
            world().spawn(Heap.class);
            if (dig.depth() == 25 && !MENDED.get()) {
                throw new IllegalStateException("struck water");
            }
        }
    }

    static final class Heap extends Actor {}

    static class Mine extends GameRules<Player> {
        String plan = "";
        String saveTo = "";
        int failedSaves;

        @Override
        protected void onJoin(Player player) {
            if (plan.equals("dig")) {
                player.possess(world().spawn(Miner.class));
            }
        }

        @Override
        protected void tick() {
            if (world().tick() == 10 && plan.equals("descend")) {
                world().changeLevel(Flooded.class, next -> {});
            }
            if (world().tick() % 10 == 0 && !saveTo.isEmpty()) {
                Path file = Path.of(saveTo);
                world().betweenSteps(simulation -> SaveFile.save(simulation, file));
            }
        }

        @Override
        protected void onSaveFailed(String reason) {
            failedSaves++;
        }
    }

    static final class Flooded extends Mine {
        @Override
        protected void beginPlay() {
            throw new IllegalStateException("struck water");
        }
    }

    private static final class Mining extends Game<Mine> {
        @Option(names = "--plan")
        String plan = "";

        @Option(names = "--save")
        String save = "";

        Mining() {
            super(Mine.class);
        }

        @Override
        protected Views views() {
            throw new AssertionError("It has no window");
        }

        @Override
        protected Controller bot(RandomStream random) {
            return Controller.of(
                    Miner.class, miner -> new Dig((int) miner.world().tick() + 1));
        }

        @Override
        protected void setUp(Mine mine) {
            mine.plan = plan;
            mine.saveTo = save;
        }

        @Override
        protected void report(World world, Map<String, Object> game) {
            game.put("heaps", world.all(Heap.class).size());
            game.put("failedSaves", world.rules(Mine.class).failedSaves);
        }
    }

    private final String realHome = System.getProperty("user.home");

    @BeforeEach
    void moveHome() {
        System.setProperty("user.home", folder.toString());
    }

    @AfterEach
    void restore() {
        System.setProperty("user.home", realHome);
        MENDED.set(false);
    }

    @Test
    void theReportIsOfTheLastWholeTickAndSoIsTheEndOfTheReplay() throws IOException {
        assertThat(play("--autoplay --plan dig --ticks 99 --record REPLAY")).isEqualTo(1);
        JsonNode crashed = report();
        assertThat(crashed.get("error").asText()).contains("struck water");
        assertThat(crashed.get("ticks").asInt()).isEqualTo(24);
        assertThat(crashed.get("actors").asInt()).isEqualTo(27);
        assertThat(crashed.at("/game/heaps").asInt()).isEqualTo(24);

        assertThat(play("--replay REPLAY")).isZero();

        assertThat(report().get("stateHash")).isEqualTo(crashed.get("stateHash"));
        assertThat(report().has("error")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dig", "descend"})
    void verifyingThrowsTheSameExceptionAgain(String plan) throws IOException {
        assertThat(play("--autoplay --plan " + plan + " --ticks 99 --record REPLAY"))
                .isEqualTo(1);
        assertThat(play("--replay REPLAY")).isZero();
        JsonNode played = report();

        assertThat(play("--replay REPLAY --verify")).isEqualTo(1);
        assertThat(report().get("stateHash")).isEqualTo(played.get("stateHash"));

        assertThat(report().get("error").asText()).contains("struck water");
        assertThat(errors.text()).contains("crashed in the next step", "Verifier.runFatalStep");
    }

    @Test
    void verifyingSaysWhenTheFaultHasBeenMended() {
        play("--autoplay --plan dig --ticks 99 --record REPLAY");
        MENDED.set(true);

        assertThat(play("--replay REPLAY --verify")).isZero();
        assertThat(errors.text()).contains("does not throw in this build");
    }

    @Test
    void aFailedAutosaveShowsInTheExitStatusOnceTheMatchHasRunItsCourse() throws IOException {
        assertThat(play("--ticks 35 --save " + folder.resolve("missing/auto.save")))
                .isEqualTo(2);

        assertThat(report().get("ticks").asInt()).isEqualTo(35);
        assertThat(report().at("/game/failedSaves").asInt()).isEqualTo(3);
        assertThat(errors.text()).contains("A save failed during the match", "auto.save");
    }

    @Test
    void aRunThatFailsAtItsStartReplacesTheEarlierReport() throws IOException {
        assertThat(play("--ticks 10")).isZero();

        assertThat(play("--replay REPLAY")).isEqualTo(2);

        assertThat(report().get("ticks").asInt()).isZero();
        assertThat(report().get("error").asText()).contains("match.replay");
    }

    @Test
    void aSaveThatTheLastTickAsksForIsMade() {
        Path file = folder.resolve("auto.save");

        assertThat(play("--ticks 10 --save " + file)).isZero();

        assertThat(file).isNotEmptyFile();
    }

    @Test
    void clientsAreToldOfAServersCrash() {
        try (SteppedServer server = new SteppedServer(folder, Map.of(), "")) {
            Client client = server.join("Ada");

            server.world.rules(SteppedServer.Rules.class).broken = true;
            server.stepUntil(() -> client.closedBecause() != null);

            assertThat(client.closedBecause()).isEqualTo("the server has crashed");
            assertThat(client.endReason()).isEqualTo(EndReason.SERVER_CRASHED);
            assertThat(server.status.join()).isEqualTo(1);
        }
    }

    private JsonNode report() throws IOException {
        return new ObjectMapper().readTree(folder.resolve("report.json").toFile());
    }

    private int play(String flags) {
        Mining game = new Mining();
        String all = "--headless --report " + folder.resolve("report.json") + " " + flags;
        String[] arguments =
                all.replace("REPLAY", folder.resolve("match.replay").toString()).split(" ", 0);
        return Launcher.execute(game, arguments, new SimulatedClock(), false, game::play);
    }
}
