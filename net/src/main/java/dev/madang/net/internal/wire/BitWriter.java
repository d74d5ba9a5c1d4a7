package dev.madang.net.internal.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Packs values into bits, lowest first. */
public final class BitWriter {
    private long[] words;
    private int size;

    public BitWriter() {
        this(0);
    }

    public BitWriter(int expectedBits) {
        words = new long[2 + expectedBits / Long.SIZE];
    }

    /** Returns the number of bits written. */
    public int size() {
        return size;
    }

    /** Returns the first 64 bits. */
    public long firstWord() {
        return words[0];
    }

    public void clear() {
        words[0] = 0;
        size = 0;
    }

    public void writeBit(boolean bit) {
        writeBits(bit ? 1 : 0, 1);
    }

    /** Writes the lowest {@code count} bits, from 0 to 64. */
    public void writeBits(long value, int count) {
        int index = size >>> 6;
        int used = size & 63;
        if (index + 1 >= words.length) {
            words = Arrays.copyOf(words, words.length * 2);
        }
        long bits = count == Long.SIZE ? value : value & ((1L << count) - 1);
        words[index] |= bits << used;
        words[index + 1] = overflow(bits, used);
        size += count;
    }

    /** Writes one of {@code choices} values in as few bits as hold them all. */
    public void writeIndex(int index, int choices) {
        writeBits(index, bitLength(choices - 1L));
    }

    /** Writes an Elias delta code: 1 bit for 0, 3 for 1, 4 up to 3, 14 up to 255 and 76 at most. */
    public void writeUnsigned(long value) {
        int length = bitLength(value);
        int lengthBits = bitLength(length + 1L) - 1;
        writeBits(1L << lengthBits, lengthBits + 1);
        writeBits(length + 1L, lengthBits);
        writeBits(value, Math.max(0, length - 1));
    }

    public void writeSigned(long value) {
        writeUnsigned(zigzag(value));
    }

    /** Writes an exponential Golomb code of a number below 2^62: {@code order + 1} bits, and two more for each doubling. */
    public void writeGolomb(long value, int order) {
        long shifted = value + (1L << order);
        int length = bitLength(shifted) - 1;
        int prefix = length - order + 1;
        if (prefix + length <= Long.SIZE) {
            writeBits((shifted << 1 | 1) << (prefix - 1), prefix + length);
        } else {
            writeBits(1L << (prefix - 1), prefix);
            writeBits(shifted, length);
        }
    }

    static long zigzag(long value) {
        return (value << 1) ^ (value >> 63);
    }

    static int sizeOfUnsigned(long value) {
        int length = bitLength(value);
        return 2 * bitLength(length + 1L) - 1 + Math.max(0, length - 1);
    }

    public void writeString(String text) {
        writeUnsigned(text.length());
        text.chars().forEach(this::writeUnsigned);
    }

    public void append(BitWriter other) {
        int index = size >>> 6;
        int used = size & 63;
        int count = (other.size + 63) >>> 6;
        if (index + count >= words.length) {
            words = Arrays.copyOf(words, 2 * (index + count + 1));
        }
        long carried = words[index];
        for (int i = 0; i < count; i++) {
            words[index + i] = carried | other.words[i] << used;
            carried = overflow(other.words[i], used);
        }
        words[index + count] = carried;
        size += other.size;
    }

    /** Returns the bits that a shift to the left pushes out. It takes two shifts, since Java's shift by 64 is none. */
    private static long overflow(long bits, int shift) {
        return bits >>> 1 >>> (63 - shift);
    }

    public byte[] toBytes() {
        byte[] bytes = new byte[(size + 7) >>> 3];
        int whole = bytes.length / Long.BYTES;
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(words, 0, whole);
        for (int i = whole * Long.BYTES; i < bytes.length; i++) {
            bytes[i] = (byte) (words[whole] >>> ((i & 7) << 3));
        }
        return bytes;
    }

    static int bitLength(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }
}
