package dev.madang.app;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.app.SteppedServer.Rules;
import dev.madang.net.client.Client;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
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

    private StandInSidecar sidecar;

    @BeforeEach
    void openSidecar() throws IOException {
        sidecar = new StandInSidecar();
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

    @ParameterizedTest
    @ValueSource(strings = {"0", "70000", "-1", "a port"})
    void aVariableThatIsNoPortIsNamed(String value) {
        try (SteppedServer server = new SteppedServer(home, Map.of("AGONES_SDK_HTTP_PORT", value), "")) {
            assertThat(server.status).isCompletedWithValue(2);
            assertThat(errors.text()).hasLineCount(1).contains("AGONES_SDK_HTTP_PORT", value);
        }
    }

    private SteppedServer start() {
        return new SteppedServer(home, sidecar.environment(), "--bind 127.0.0.1");
    }
}
