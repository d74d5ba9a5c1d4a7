package dev.madang.net.internal.quic;

import dev.madang.net.internal.routers.Offer;
import dev.madang.net.transport.Link;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import org.jspecify.annotations.Nullable;

/** What the stream carries. Each item is its kind's ordinal in one byte, its length in four, and its body. */
enum StreamItem {
    /** The client's first item: the port that it has bound, then the join secret. */
    JOIN(Short.BYTES + JoinKey.SECRET_BYTES),
    /** The server's answer: the port that it has bound. */
    WELCOME(Short.BYTES),
    MESSAGE(Link.MAX_RELIABLE),
    /** The last item: a reason in UTF-8. Its reader confirms it by closing the connection. */
    GOODBYE(CloseReasons.MAX_BYTES),
    /** Between the ends of a relayed connection. */
    OFFER(Offer.BYTES);

    static final int HEADER_BYTES = 1 + Integer.BYTES;

    final int maxBytes;

    StreamItem(int maxBytes) {
        this.maxBytes = maxBytes;
    }

    @SuppressWarnings("EnumOrdinal")
    ByteBuf encode(ByteBufAllocator allocator, byte[] body) {
        return allocator
                .directBuffer(HEADER_BYTES + body.length)
                .writeByte(ordinal())
                .writeInt(body.length)
                .writeBytes(body);
    }

    static @Nullable StreamItem of(int code) {
        StreamItem[] kinds = values();
        return code >= 0 && code < kinds.length ? kinds[code] : null;
    }
}
