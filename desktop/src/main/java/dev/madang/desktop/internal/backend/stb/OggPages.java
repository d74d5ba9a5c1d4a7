package dev.madang.desktop.internal.backend.stb;

import dev.madang.assets.AssetFile;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** The pages of an Ogg file (RFC 3533). Each is checked here, since stb_vorbis plays through damage without a word. */
final class OggPages {
    private static final int MAGIC = 0x5367674F;
    private static final int FLAGS = 5;
    private static final int GRANULE = 6;
    private static final int SERIAL = 14;
    private static final int SEQUENCE = 18;
    private static final int CHECKSUM = 22;
    private static final int HEADER = 27;
    private static final int LAST_PAGE = 4;
    private static final int FULL_SEGMENT = 255;
    private static final int[] CRC =
            IntStream.range(0, 256).map(OggPages::crcOfByte).toArray();

    private final AssetFile file;
    private final DataInputStream in;
    private final byte[] bytes = new byte[HEADER + FULL_SEGMENT + FULL_SEGMENT * FULL_SEGMENT];
    private final ByteBuffer page = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private int length;
    private int serial;
    private int sequence;
    private long packets;

    OggPages(AssetFile file, InputStream in) {
        this.file = file;
        this.in = new DataInputStream(in);
    }

    /** Reads the next page, or returns false if the last has been read. */
    boolean next() throws IOException {
        if (isLast()) {
            return false;
        }
        boolean first = length == 0;
        in.readFully(bytes, 0, HEADER);
        int segments = Byte.toUnsignedInt(bytes[HEADER - 1]);
        in.readFully(bytes, HEADER, segments);
        length = HEADER + segments;
        for (int i = 0; i < segments; i++) {
            int size = Byte.toUnsignedInt(bytes[HEADER + i]);
            length += size;
            packets += size < FULL_SEGMENT ? 1 : 0;
        }
        in.readFully(bytes, HEADER + segments, length - HEADER - segments);
        if (page.getInt(0) != MAGIC || page.getInt(CHECKSUM) != checksum()) {
            throw file.error("it is damaged: an Ogg page fails its checksum");
        }
        if ((!first && page.getInt(SERIAL) != serial) || (isLast() && anotherPageFollows())) {
            throw file.error("it holds several Ogg streams; save it as one");
        }
        if (!first && page.getInt(SEQUENCE) != sequence + 1) {
            throw file.error("it is damaged: an Ogg page is missing");
        }
        serial = page.getInt(SERIAL);
        sequence = page.getInt(SEQUENCE);
        return true;
    }

    ByteBuffer page() {
        return page.slice(0, length);
    }

    /** Returns how many packets have ended so far. */
    long packets() {
        return packets;
    }

    /** Returns the length of the sound, which only the last page gives; until then, the most that it could be. */
    long frames() {
        return isLast() ? page.getLong(GRANULE) : Long.MAX_VALUE;
    }

    private boolean isLast() {
        return (bytes[FLAGS] & LAST_PAGE) != 0;
    }

    /** Anything else after the last page, such as a tag, is ignored. */
    private boolean anotherPageFollows() throws IOException {
        return ByteBuffer.wrap(in.readNBytes(Integer.BYTES)).equals(page.slice(0, Integer.BYTES));
    }

    private int checksum() {
        int crc = 0;
        for (int i = 0; i < length; i++) {
            int value = i >= CHECKSUM && i < CHECKSUM + Integer.BYTES ? 0 : Byte.toUnsignedInt(bytes[i]);
            crc = (crc << 8) ^ CRC[(crc >>> 24) ^ value];
        }
        return crc;
    }

    /** Ogg's CRC-32 runs from the high bit, unlike the JDK's. */
    private static int crcOfByte(int value) {
        int crc = value << 24;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            crc = (crc << 1) ^ (crc < 0 ? 0x04C11DB7 : 0);
        }
        return crc;
    }
}
