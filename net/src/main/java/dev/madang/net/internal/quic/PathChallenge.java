package dev.madang.net.internal.quic;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.OptionalLong;

/**
 * How a client proves that it receives at a new address. The question is a bare UDP packet, since QUIC picks the packet
 * for each datagram itself and the question must go to one address only. The answer is a QUIC datagram, so that only the
 * client can give it.
 */
final class PathChallenge {
    /** Starts both. No QUIC packet starts so, and {@link QuicConnection} gives its datagrams other kinds. */
    private static final byte KIND = 2;

    private static final int QUESTION_BYTES = 1 + QuicHeaders.ID_BYTES + Long.BYTES;
    private static final int ANSWER_BYTES = 1 + Long.BYTES;

    private PathChallenge() {}

    /** Quotes the connection id of a client's packet, which a sender who cannot see the traffic does not know. */
    static ByteBuf question(ByteBuf connectionId, long nonce) {
        return Unpooled.buffer(QUESTION_BYTES)
                .writeByte(KIND)
                .writeBytes(connectionId.duplicate())
                .writeLong(nonce);
    }

    static OptionalLong readQuestion(ByteBuf packet, ByteBuf connectionId) {
        return isOfKind(packet, QUESTION_BYTES)
                        && ByteBufUtil.equals(
                                packet.slice(packet.readerIndex() + 1, QuicHeaders.ID_BYTES), connectionId)
                ? nonceOf(packet)
                : OptionalLong.empty();
    }

    static ByteBuf answer(long nonce) {
        return Unpooled.buffer(ANSWER_BYTES).writeByte(KIND).writeLong(nonce);
    }

    static OptionalLong readAnswer(ByteBuf datagram) {
        return isOfKind(datagram, ANSWER_BYTES) ? nonceOf(datagram) : OptionalLong.empty();
    }

    private static boolean isOfKind(ByteBuf bytes, int length) {
        return bytes.readableBytes() == length && bytes.getByte(bytes.readerIndex()) == KIND;
    }

    private static OptionalLong nonceOf(ByteBuf bytes) {
        return OptionalLong.of(bytes.getLong(bytes.writerIndex() - Long.BYTES));
    }
}
