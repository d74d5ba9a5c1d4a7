package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.Test;

class ServerRouteTest {
    private final InetSocketAddress server = Fixture.loopback(1, 1);
    private final InetSocketAddress local = Fixture.loopback(1, 2);
    private final InetSocketAddress other = Fixture.loopback(1, 3);
    private final ServerRoute route = new ServerRoute(server);
    private final EmbeddedChannel socket = new EmbeddedChannel(route);

    @Test
    void quicSeesOnlyTheServerAndOnlyTheFirstLocalAddress() {
        socket.writeInbound(new DatagramPacket(Unpooled.copyInt(1), local, server));
        socket.writeInbound(new DatagramPacket(Unpooled.copyInt(2), local, other));
        socket.writeInbound(new DatagramPacket(Unpooled.copyInt(3), other, server));
        assertThat(socket.inboundMessages())
                .extracting(packet -> NetworkPath.of((DatagramPacket) packet))
                .containsExactly(new NetworkPath(local, server), new NetworkPath(local, server));
        socket.finishAndReleaseAll();
    }

    @Test
    void onlyQuestionsThatQuoteTheConnectionIdAreAnsweredAndNotInAFlood() {
        EmbeddedChannel quic = new EmbeddedChannel();
        route.answerThrough(quic);
        ByteBuf id = Unpooled.wrappedBuffer(Fixture.noise(QuicHeaders.ID_BYTES));
        socket.freezeTime();
        socket.writeOutbound(
                new DatagramPacket(Unpooled.buffer().writeByte(0x40).writeBytes(id.duplicate()), server));

        ask(Unpooled.wrappedBuffer(new byte[QuicHeaders.ID_BYTES]), 1);
        ask(id, 2);
        ask(id, 3);
        socket.advanceTimeBy(1, SECONDS);
        ask(id, 4);
        assertThat(quic.outboundMessages()).containsExactly(PathChallenge.answer(2), PathChallenge.answer(4));
        socket.finishAndReleaseAll();
    }

    private void ask(ByteBuf id, long nonce) {
        socket.writeInbound(new DatagramPacket(PathChallenge.question(id, nonce), local, server));
    }
}
