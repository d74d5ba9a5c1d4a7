package dev.madang.net.internal.quic;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether the process behind a loopback port is running. QUIC cannot tell: a process that has forgotten a
 * connection is as silent as a suspended one. A ping and its answer are one byte each, which no QUIC packet is.
 */
final class LoopbackProbe extends ChannelInboundHandlerAdapter {
    private static final byte PING = 0;
    private static final byte ANSWER = 1;

    private final Set<InetSocketAddress> unanswered = new HashSet<>();
    private @Nullable ChannelHandlerContext socket;

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        socket = context;
    }

    /** Pings, and returns whether no earlier ping is still waiting for its answer. */
    boolean ping(NetworkPath peer) {
        send(PING, peer);
        return unanswered.add(peer.remote());
    }

    void forget(InetSocketAddress peer) {
        unanswered.remove(peer);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        if (packet.content().readableBytes() != 1
                || !packet.sender().getAddress().isLoopbackAddress()) {
            context.fireChannelRead(packet);
            return;
        }
        if (packet.content().readByte() == PING) {
            send(ANSWER, NetworkPath.of(packet));
        } else {
            unanswered.remove(packet.sender());
        }
        packet.release();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The next heartbeat pings again.
    private void send(byte signal, NetworkPath peer) {
        requireNonNull(socket).writeAndFlush(peer.carry(Unpooled.wrappedBuffer(new byte[] {signal})));
    }
}
