package dev.madang.net.internal.routers;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A bare UDP packet that opens a router from the inside, and tests a direct path. A client's is always a question. A
 * server's is the answer to one, or else a knock.
 */
record Probe(UUID token, boolean isAnswer) {
    /** No QUIC packet starts so, and nor do the other bare packets. */
    private static final byte QUESTION = 3;

    private static final byte ANSWER = 4;
    private static final int BYTES = 1 + 2 * Long.BYTES;

    ByteBuf encode() {
        return Unpooled.buffer(BYTES)
                .writeByte(isAnswer ? ANSWER : QUESTION)
                .writeLong(token.getMostSignificantBits())
                .writeLong(token.getLeastSignificantBits());
    }

    /** Returns null for any other packet. */
    static @Nullable Probe read(ByteBuf packet) {
        int start = packet.readerIndex();
        byte kind = packet.readableBytes() == BYTES ? packet.getByte(start) : 0;
        return kind == QUESTION || kind == ANSWER
                ? new Probe(new UUID(packet.getLong(start + 1), packet.getLong(start + 1 + Long.BYTES)), kind == ANSWER)
                : null;
    }
}
