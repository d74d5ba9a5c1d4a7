package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.UserError;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ProcessTest extends Fixture {
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSuspendedClientStaysAndAKilledOneIsNoticed() throws Exception {
        QuicListener listener = listen(PeerProcess.QUICK);
        PeerProcess client = closeLater(
                new PeerProcess(home, "localhost:" + addressOf(listener).port()));
        Link link = await(listener::accept);

        assertSurvivesSuspension(client, link);
        client.signal("KILL");
        assertThat(reasonOf(link)).isEqualTo("the client ended without saying why");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSuspendedServerStaysAndAKilledOneIsNoticed() throws Exception {
        PeerProcess server = closeLater(new PeerProcess(home, "serve"));
        String localhost =
                "localhost:" + JoinAddress.parse(server.readLine(), 0).port();
        Link link = dial(localhost, Conditions.PERFECT, PeerProcess.QUICK);

        assertSurvivesSuspension(server, link);
        server.signal("KILL");
        assertThat(reasonOf(link)).isEqualTo("the server ended without saying why");
        assertThatThrownBy(() -> dial(localhost))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("no longer answers");
    }

    @Test
    void failedJoinsPrintOneLineEachAndAReasonOutlivesItsProcess() throws IOException {
        QuicListener listener = listen();
        JoinAddress good = addressOf(listener);
        QuicListener stopped = listen();
        stopped.close();
        String otherKey = addressOf(stopped).key().text();
        JoinKey wrongSecret = JoinKey.parse(good.key().text().substring(0, 22) + otherKey.substring(22));
        PeerProcess client = closeLater(new PeerProcess(
                home,
                new JoinAddress("nowhere.invalid", good.port(), good.key()).text(),
                stopped.joinAddress(),
                new JoinAddress(good.host(), good.port(), JoinKey.parse(otherKey)).text(),
                new JoinAddress(good.host(), good.port(), wrongSecret).text(),
                good.text()));
        Link link = await(listener::accept);
        link.sendReliable(PeerProcess.QUIT);

        assertThat(client.remainingLines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("cannot find the host nowhere.invalid;"),
                        line -> assertThat(line).startsWith("no server answers at"),
                        line -> assertThat(line).startsWith("the key does not fit"),
                        line -> assertThat(line).contains("the key is wrong"));
        assertThat(reasonOf(link)).isEqualTo("told to quit");
    }

    private static void assertSurvivesSuspension(PeerProcess peer, Link link) throws Exception {
        link.sendReliable(noise(1));
        assertThat(receive(link, true)).isEqualTo(noise(1));
        peer.signal("STOP");
        link.sendReliable(noise(100_000));
        Thread.sleep(2 * PeerProcess.QUICK.silence());
        assertThat(link.poll()).isNull();

        peer.signal("CONT");
        assertThat(receive(link, true)).isEqualTo(noise(100_000));
        link.sendReliable(noise(2));
        assertThat(receive(link, true)).isEqualTo(noise(2));
    }
}
