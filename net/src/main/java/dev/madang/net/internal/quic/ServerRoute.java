package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * Sits beneath a client's QUIC codec, and shows it the route of the handshake whatever this machine's address becomes.
 * It lets only the server's packets through, and answers each {@link PathChallenge}. Network thread only.
 */
@SuppressWarnings("FutureReturnValueIgnored") // If an answer is lost, the server asks again.
final class ServerRoute extends ChannelDuplexHandler {
    /** Keeps a flood of questions from crowding out the game's own datagrams. */
    private static final long ANSWER_GAP_NANOS = MILLISECONDS.toNanos(5);

    private final InetSocketAddress server;
    private final ByteBuf connectionId = Unpooled.wrappedBuffer(new byte[QuicHeaders.ID_BYTES]);
    private @Nullable InetSocketAddress firstLocalAddress;
    private @Nullable Channel quic;
    private long answeredAt;
    private boolean hasAnswered;

    ServerRoute(InetSocketAddress server) {
        this.server = server;
    }

    /** Gives it the connection whose datagrams carry the answers, once the handshake is done. */
    void answerThrough(Channel quic) {
        this.quic = quic;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        if (!packet.sender().equals(server)) {
            packet.release();
            return;
        }
        if (firstLocalAddress == null) {
            firstLocalAddress = packet.recipient();
        }
        var nonce = PathChallenge.readQuestion(packet.content(), connectionId);
        if (nonce.isPresent()) {
            packet.release();
            answer(nonce.getAsLong(), context.executor().ticker().nanoTime());
        } else {
            context.fireChannelRead(new DatagramPacket(packet.content(), firstLocalAddress, server));
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        ByteBuf id = QuicHeaders.destinationId(((DatagramPacket) message).content());
        if (id != null && id.readableBytes() == QuicHeaders.ID_BYTES) {
            connectionId.setBytes(0, id);
        }
        context.write(message, promise);
    }

    private void answer(long nonce, long now) {
        if (quic != null && (!hasAnswered || now - answeredAt >= ANSWER_GAP_NANOS)) {
            hasAnswered = true;
            answeredAt = now;
            quic.writeAndFlush(PathChallenge.answer(nonce));
        }
    }
}
