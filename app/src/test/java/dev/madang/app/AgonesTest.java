package dev.madang.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.madang.app.SteppedServer.Rules;
import dev.madang.net.internal.client.Client;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.logging.ConsoleHandler;
import java.util.logging.Handler;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgonesTest {
    private static final String KEY = "agones.dev/sdk-join-key";

    @RegisterExtension
    final CapturedErrors errors = new CapturedErrors();

    @TempDir
    Path home;

    private final PrintStream realOutput = System.out;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private StandInSidecar sidecar;

    @BeforeEach
    void openSidecar() throws IOException {
        sidecar = new StandInSidecar();
    }

    @BeforeEach
    void captureOutput() {
        System.setOut(new PrintStream(output, true, UTF_8));
    }

    @AfterEach
    void restoreOutput() {
        System.setOut(realOutput);
    }

    @AfterEach
    void closeSidecar() {
        sidecar.close();
    }

    @Test
    void itWaitsForTheSidecarAndIsReadyOnlyOnceItsKeyIsOnRecord() {
        sidecar.starting = true;
        sidecar.queueing = true;
        try (SteppedServer server = start()) {
            server.stepUntil(() -> sidecar.count("dropped") >= 5);
            sidecar.starting = false;
            server.stepUntil(() -> sidecar.count("GET /gameserver") >= 3);
            assertThat(sidecar.state).isEqualTo("Scheduled");

            sidecar.queueing = false;
            server.stepUntil(() -> sidecar.state.equals("Ready"));
            sidecar.state = "Allocated";
            String key = sidecar.annotations.get(KEY);
            assertThat(server.join(server.place() + "/#" + key, "Ada").closedBecause())
                    .isNull();

            server.world.rules(Rules.class).finish("Ada");
            server.stepSeconds(3);
            assertThat(server.status).isCompletedWithValue(0);
            assertThat(sidecar.state).isEqualTo("Shutdown");
            assertThat(sidecar.calls).containsOnlyOnce("POST /ready").endsWith("POST /shutdown");
            assertThat(String.join("\n", server.log))
                    .containsOnlyOnce("Waiting for Agones")
                    .doesNotContain(key);
        }
    }

    @Test
    void aHungLoopSendsNoHealth() throws InterruptedException {
        try (SteppedServer server = start()) {
            server.stepUntil(() -> sidecar.count("POST /health") >= 2);
            server.clock.pass(SECONDS.toNanos(60));
            // Longer than the time between two, had they come from a timer.
            Thread.sleep(1100);
            long seconds = 1 + server.world.tick() / SteppedServer.TICK_RATE;
            int sent = sidecar.count("POST /health");
            assertThat(sent).isLessThanOrEqualTo((int) seconds);

            server.stepUntil(() -> sidecar.count("POST /health") > sent);
        }
    }

    @Test
    void aSidecarThatHangsHoldsUpNoTick() {
        sidecar.awake = new CompletableFuture<>();
        try (SteppedServer server = start()) {
            server.stepUntil(() -> !sidecar.calls.isEmpty());
            server.stepUntil(() -> server.world.tick() > 5 * SteppedServer.TICK_RATE);
            server.stepSeconds(600);
            sidecar.awake.complete(null);

            server.stepUntil(() -> sidecar.state.equals("Ready"));
            // Had the loop waited for each, there would be one for every second.
            assertThat(sidecar.count("POST /health")).isLessThan(100);
        }
    }

    @Test
    void aSpareServerWaitsButAnAllocatedOneThatNobodyJoinsShutsDown() {
        try (SteppedServer server = start()) {
            server.stepUntil(() -> sidecar.state.equals("Ready"));
            server.stepSeconds(300);
            sidecar.state = "Allocated";
            server.stepUntil(() -> server.log.contains("Allocated by Agones"));

            server.stepSeconds(115);
            assertThat(server.status).isNotDone();
            server.stepSeconds(10);
            assertThat(server.status).isCompletedWithValue(0);
            assertThat(sidecar.state).isEqualTo("Shutdown");
        }
    }

    @Test
    void aServerWhosePlayersHaveAllLeftShutsDown() {
        try (SteppedServer server = new SteppedServer(home, sidecar.environment(), "--idle 2")) {
            Client ada = server.join("Ada");
            server.stepSeconds(3);
            assertThat(server.status).isNotDone();

            ada.close();
            server.stepUntil(() -> server.log.contains("Player 1 left: the player quit"));
            server.stepSeconds(3);
            assertThat(server.status).isCompletedWithValue(0);
            assertThat(sidecar.state).isEqualTo("Shutdown");
        }
    }

    @Test
    void aSignalShutsDownAndACrashDoesNot() {
        try (SteppedServer server = start()) {
            server.world.rules(Rules.class).broken = true;
            server.stepSeconds(1);
            assertThat(server.status).isCompletedWithValue(1);
            assertThat(sidecar.calls).doesNotContain("POST /shutdown");
        }
        try (SteppedServer server = start()) {
            assertThat(server.stop()).isZero();
            assertThat(sidecar.state).isEqualTo("Shutdown");
        }
    }

    @Test
    void theAddressIsPrintedWithoutItsKey() {
        try (SteppedServer server = start()) {
            String key = awaitKey(server);
            assertThat(server.stop()).isZero();

            assertThat(output.toString(UTF_8).lines()).containsExactly(server.place());
            assertThat(errors.text()).doesNotContain(key);
        }
    }

    @Test
    void awayFromAgonesTheWholeAddressIsPrinted() {
        try (SteppedServer server = new SteppedServer(home, Map.of(), "")) {
            assertThat(server.join(output.toString(UTF_8).strip(), "Ada").closedBecause())
                    .isNull();
        }
    }

    /** A parser quotes only as far as the next hyphen, and the mask would not know such a part for the key. */
    @Test
    void anAnswerThatIsNotJsonIsNotQuoted() throws IOException {
        HttpServer garbled = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        garbled.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write("{\"join-key\": Fr0ntOfTheKey-andItsEnd}".getBytes(UTF_8));
            }
        });
        garbled.start();
        String port = String.valueOf(garbled.getAddress().getPort());
        try (SteppedServer server = new SteppedServer(home, Map.of("AGONES_SDK_HTTP_PORT", port), "")) {
            server.stepUntil(() -> server.log.stream().anyMatch(line -> line.startsWith("Waiting for Agones")));

            assertThat(server.logged("Waiting for Agones"))
                    .contains("GET /gameserver", "not JSON")
                    .doesNotContain("Fr0nt");
        } finally {
            garbled.stop(0);
        }
    }

    @Test
    void aKeyThatTheGamePrintsOrThrowsIsMasked() {
        String key;
        try (SteppedServer server = start()) {
            key = awaitKey(server);
            output.reset();
            // It comes in two writes, after a false start.
            System.out.print("Said " + key.substring(0, 5) + " " + key.substring(0, 20));
            System.out.println(key.substring(20) + "!");
        }
        // A crash is printed once the match has closed.
        new IllegalStateException("No ticket in " + key).printStackTrace(System.err);

        assertThat(output.toString(UTF_8).lines()).containsExactly("Said " + key.substring(0, 5) + " (hidden)!");
        assertThat(errors.text()).contains("No ticket in (hidden)").doesNotContain(key);
    }

    @Test
    void aKeyThatAPlayerGivesAsANameIsMaskedInTheLog() {
        Handler console = new ConsoleHandler();
        Logger.getLogger("").addHandler(console);
        try (SteppedServer server = start()) {
            Logger.getLogger("dev.madang").setUseParentHandlers(true);
            String key = awaitKey(server);
            server.join(server.place() + "/#" + key, key);

            assertThat(errors.text()).contains("Player 1 joined as (hidden)").doesNotContain(key);
        } finally {
            Logger.getLogger("").removeHandler(console);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "70000", "-1", "a port"})
    void aVariableThatIsNoPortIsNamed(String value) {
        try (SteppedServer server = new SteppedServer(home, Map.of("AGONES_SDK_HTTP_PORT", value), "")) {
            assertThat(server.status).isCompletedWithValue(2);
            assertThat(errors.text()).hasLineCount(1).contains("AGONES_SDK_HTTP_PORT", value);
        }
    }

    private String awaitKey(SteppedServer server) {
        server.stepUntil(() -> sidecar.state.equals("Ready"));
        return sidecar.annotations.get(KEY);
    }

    private SteppedServer start() {
        return new SteppedServer(home, sidecar.environment(), "--bind 127.0.0.1");
    }
}
