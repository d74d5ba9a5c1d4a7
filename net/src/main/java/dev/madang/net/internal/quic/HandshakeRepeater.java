package dev.madang.net.internal.quic;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.net.PortUnreachableException;

/**
 * Sends a client's handshake packets twice. Before QUIC knows the round trip, one lost packet costs a second and the
 * next two more. Servers do not repeat theirs, which would amplify traffic toward a forged sender.
 */
final class HandshakeRepeater extends ChannelDuplexHandler {
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The original's promise speaks for both.
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        DatagramPacket packet = (DatagramPacket) message;
        if (QuicHeaders.isHandshake(packet.content())) {
            context.write(packet.retainedDuplicate());
            // If the first copy finds the port closed, the system tells the second write, and no read ever hears of it.
            context.write(packet, promise.unvoid()).addListener(written -> {
                if (written.cause() instanceof PortUnreachableException closed) {
                    context.fireExceptionCaught(closed);
                }
            });
        } else {
            context.write(packet, promise);
        }
    }
}
