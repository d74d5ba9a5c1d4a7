package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SilenceTest extends Fixture {
    private static final Timeouts QUICK = new Timeouts(25, 8000, 7000, 500, 60_000, 2000);

    @Test
    void anIdleLinkLivesUntilItsPathIsCut() throws Exception {
        QuicListener listener = listen(QUICK);
        Relay relay = closeLater(new Relay(addressOf(listener)));
        Link client = dial(relay.joinAddress(), Conditions.PERFECT, QUICK);
        Link server = await(listener::accept);
        Thread.sleep(2 * QUICK.silence());
        assertThat(client.poll()).isNull();
        assertThat(server.poll()).isNull();

        relay.cut();
        assertThat(reasonOf(client)).startsWith("the server has not answered for");
        assertThat(reasonOf(server)).startsWith("the client has not answered for");
    }

    @Test
    void aRunningProcessThatDoesNotKnowTheConnectionIsNotTakenForASuspendedOne() throws Exception {
        JoinAddress restarted = addressOf(listen());
        Timeouts endlessPause = new Timeouts(250, 0, 0, 10_000, Long.MAX_VALUE, 0);
        assertThat(watch(new InetSocketAddress(restarted.host(), restarted.port()), endlessPause))
                .startsWith("has not answered for");
    }

    @Test
    void aSuspensionMayNotLastForever() throws Exception {
        DatagramChannel suspended =
                closeLater(DatagramChannel.open()).bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        assertThat(watch((InetSocketAddress) suspended.getLocalAddress(), new Timeouts(250, 0, 0, 10_000, 30_000, 0)))
                .isEqualTo("has not answered for 30 s");
    }

    /** Beats as fast as it can while no packet comes, and returns the verdict. */
    private String watch(InetSocketAddress peer, Timeouts timeouts) throws IOException {
        Endpoint endpoint = new Endpoint();
        endpoint.bind(
                new InetSocketAddress(peer.getAddress(), 0),
                Conditions.PERFECT,
                new ChannelInboundHandlerAdapter(),
                error -> {});
        closeLater(endpoint::stop);
        Watchdog watchdog = new Watchdog(
                timeouts,
                endpoint.loopbackProbe(),
                new NetworkPath(endpoint.socket().localAddress(), peer));
        return await(() -> CompletableFuture.supplyAsync(() -> watchdog.heartbeat(0), endpoint::execute)
                .join());
    }
}
