package dev.madang.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.app.SteppedServer.Rules;
import dev.madang.net.EndReason;
import dev.madang.net.internal.client.Client;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A dedicated server's metrics, health, log and end. */
class HostingTest {
    @RegisterExtension
    final CapturedErrors errors = new CapturedErrors();

    @TempDir
    Path home;

    @Test
    void metricsAndTheLogFollowTheMatch() throws IOException {
        try (SteppedServer server = start("--metrics 0 --bots 2")) {
            server.stepSeconds(2);
            assertThat(get(server, "/metrics").lines())
                    .contains("madang_tick_seconds_count 40", "madang_players 2.0", "madang_clients 0.0")
                    .anyMatch(line -> line.startsWith("jvm_memory_used_bytes{area=\"heap\"}"));

            server.join("");
            Client ada = server.join("Ada\nforged line");
            assertThat(get(server, "/metrics").lines())
                    .contains("madang_players 3.0", "madang_clients 1.0", "madang_actors 4.0")
                    .contains("madang_refusals_total{kind=\"client\"} 1.0")
                    .filteredOn(line -> line.startsWith("madang_network_bytes_total{"))
                    .hasSize(2)
                    .noneMatch(line -> line.endsWith(" 0.0"));

            server.world.all(Player.class).get(2).kick("{0} 100%s");
            server.stepUntil(() -> ada.closedBecause() != null);
            assertThat(server.stop()).isZero();
            assertThat(server.place()).matches("madang://127.0.0.1:\\d+");
            assertThat(server.log)
                    .endsWith(
                            "A client was turned away: no name",
                            "Player 3 joined as Ada?forged line",
                            "Player 3 left: kicked: {0} 100%s",
                            "Stopped: the server was told to");
        }
    }

    @Test
    void healthFailsWhileTheLoopHangsButNotInAPauseOrAtTheSlowestPace() throws IOException {
        try (SteppedServer server = start("--metrics 0")) {
            server.world.setPaused(true);
            server.world.setTimeScale(0.05f);
            server.stepSeconds(10);
            assertThat(get(server, "/health")).isEqualTo("200\nok\n");

            server.clock.pass(SECONDS.toNanos(6));
            assertThat(get(server, "/health")).startsWith("503").contains("6 s");
            assertThat(get(server, "/metrics")).contains("madang_loop_silence_seconds 6.0");

            server.stepSeconds(1);
            assertThat(get(server, "/health")).startsWith("200");
            assertThat(get(server, "/-/healthy")).startsWith("404");
        }
    }

    @Test
    void aReaderThatStallsDoesNotHoldUpTheHealthCheck() throws IOException {
        try (SteppedServer server = start("--metrics 0");
                Socket slow =
                        new Socket(metrics(server).getHost(), metrics(server).getPort())) {
            slow.getOutputStream().write("GET /met".getBytes(UTF_8));

            assertThat(get(server, "/health")).startsWith("200");
            assertThat(get(server, "/health")).startsWith("200");
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only Linux has a second loopback address")
    void metricsStayOnLoopbackWhateverTheGameBindsUntilToldOtherwise() throws IOException {
        try (SteppedServer server = start("--metrics 0 --bind 127.0.0.2")) {
            assertThat(metrics(server).getHost()).isEqualTo("127.0.0.1");
            // This would fail if the server held the port on every address.
            new ServerSocket(metrics(server).getPort(), 1, InetAddress.getByName("127.0.0.2")).close();
        }
        try (SteppedServer server = start("--metrics 0 --metrics-bind 127.0.0.2")) {
            assertThat(metrics(server).getHost()).isEqualTo("127.0.0.2");
            assertThat(get(server, "/health")).startsWith("200");
        }
    }

    @Test
    void aMetricsPortThatIsTakenIsNamedAndLeavesNoKeyBehind() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                SteppedServer server = start("--metrics " + taken.getLocalPort())) {
            assertThat(server.status).isCompletedWithValue(2);
            assertThat(errors.text()).hasLineCount(1).contains("TCP port " + taken.getLocalPort(), "--metrics");
            assertThat(home.resolve(".madang/keys")).isEmptyDirectory();
        }
    }

    @Test
    void aMatchThatEndsDeliversItsLastMessageAndExitsWithZero() {
        try (SteppedServer server = start("")) {
            Client ada = server.join("Ada");
            World seen = ada.simulation().world();
            long last = server.world.tick();

            server.world.rules(Rules.class).finish("Ada");
            server.stepUntil(() -> ada.closedBecause() != null && server.status.isDone());

            assertThat(seen.rules(Rules.class).shown).isEqualTo("Ada");
            assertThat(ada.endReason()).isEqualTo(EndReason.MATCH_ENDED);
            assertThat(server.world.tick()).isEqualTo(last);
            assertThat(server.status).isCompletedWithValue(0);
            assertThat(server.log).endsWith("Stopped: the match has ended");
        }
    }

    @Test
    void anEmptyServerRunsOnUnlessItHasAnIdleLimitWhichBotsDoNotHoldOff() {
        try (SteppedServer server = start("")) {
            server.stepSeconds(150);
            assertThat(server.status).isNotDone();
        }
        try (SteppedServer server = start("--idle 10 --bots 1")) {
            server.stepSeconds(9);
            assertThat(server.status).isNotDone();
            server.stepSeconds(2);
            assertThat(server.status).isCompletedWithValue(0);
            assertThat(server.log).endsWith("Stopped: nobody has played for 10 s");
        }
    }

    private SteppedServer start(String flags) {
        return new SteppedServer(home, Map.of(), flags);
    }

    private static URI metrics(SteppedServer server) {
        return URI.create(server.logged("Metrics are at "));
    }

    /** Returns the status on a line, and then the body. */
    private static String get(SteppedServer server, String path) throws IOException {
        HttpURLConnection http =
                (HttpURLConnection) metrics(server).resolve(path).toURL().openConnection(Proxy.NO_PROXY);
        http.setReadTimeout(20_000);
        int status = http.getResponseCode();
        try (InputStream body = status == 200 ? http.getInputStream() : http.getErrorStream()) {
            return status + "\n" + new String(body.readAllBytes(), UTF_8);
        }
    }
}
