package dev.madang.net.internal.quic;

import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a QUIC packet's header that are not encrypted (RFC 9000, 17). */
final class QuicHeaders {
    /** The length of the connection ids that either end picks for itself. */
    static final int ID_BYTES = 20;

    private static final int LONG_HEADER = 0x80;
    private static final int LONG_TYPE = 0x30;
    /** In a long header, the id's length follows the first byte and the version. */
    private static final int ID_LENGTH_OFFSET = 5;

    private QuicHeaders() {}

    /** Only handshake packets have a long header. */
    static boolean isHandshake(ByteBuf packet) {
        return packet.isReadable() && (packet.getByte(packet.readerIndex()) & LONG_HEADER) != 0;
    }

    /** An Initial packet is the only kind that can open a connection. */
    static boolean isInitial(ByteBuf packet) {
        return isHandshake(packet) && (packet.getByte(packet.readerIndex()) & LONG_TYPE) == 0;
    }

    /** Returns a view of the id of the connection that the packet is for, or null if it is too short to hold one. */
    static @Nullable ByteBuf destinationId(ByteBuf packet) {
        int offset = 1;
        int length = ID_BYTES;
        if (isHandshake(packet) && packet.readableBytes() > ID_LENGTH_OFFSET) {
            offset = ID_LENGTH_OFFSET + 1;
            length = packet.getUnsignedByte(packet.readerIndex() + ID_LENGTH_OFFSET);
        }
        return length <= ID_BYTES && offset + length <= packet.readableBytes()
                ? packet.slice(packet.readerIndex() + offset, length)
                : null;
    }
}
