package dev.madang.net.internal.wire;

/** Reads what a {@link BitWriter} wrote, and throws {@link MalformedPacket} on anything else. */
public final class BitReader {
    static final long MAX_COUNTER = 1L << 52;
    private final byte[] bytes;
    private long position;

    public BitReader(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Returns how many bits have been read. */
    public long position() {
        return position;
    }

    public boolean readBit() {
        require(1);
        return (bytes[(int) (position >>> 3)] >>> (position++ & 7) & 1) != 0;
    }

    public long readBits(int count) {
        require(count);
        long value = 0;
        for (int done = 0; done < count; ) {
            int used = (int) (position & 7);
            int taken = Math.min(Byte.SIZE - used, count - done);
            value |= (long) ((bytes[(int) (position >>> 3)] & 0xFF) >>> used & ((1 << taken) - 1)) << done;
            done += taken;
            position += taken;
        }
        return value;
    }

    public int readIndex(int choices) {
        long index = choices == 0 ? 0 : readBits(BitWriter.bitLength(choices - 1L));
        if (index >= choices) {
            throw new MalformedPacket("index " + index + " is not one of " + choices);
        }
        return (int) index;
    }

    public long readUnsigned() {
        int lengthBits = 0;
        while (lengthBits < 7 && !readBit()) {
            lengthBits++;
        }
        int length = (int) (1L << lengthBits | readBits(lengthBits)) - 1;
        if (length > Long.SIZE) {
            throw new MalformedPacket("a number has more than 64 bits");
        }
        return length == 0 ? 0 : 1L << (length - 1) | readBits(length - 1);
    }

    /** Reads a number from 0 to {@code max}. */
    public long readUnsigned(long max) {
        long value = readUnsigned();
        if (value < 0 || value > max) {
            throw new MalformedPacket(Long.toUnsignedString(value) + " is more than " + max);
        }
        return value;
    }

    /** Reads a frame, a sequence number or the like: far enough from overflowing to do sums with. */
    public long readCounter() {
        return readUnsigned(MAX_COUNTER);
    }

    /** Reads how many items follow. Each takes a bit at least, so a small packet cannot claim many. */
    public int readCount() {
        return (int) readUnsigned(Math.min(Integer.MAX_VALUE, remaining()));
    }

    public long readSigned() {
        return unzigzag(readUnsigned());
    }

    public long readGolomb(int order) {
        int length = order;
        while (!readBit()) {
            if (++length > 61) {
                throw new MalformedPacket("a number has more than 62 bits");
            }
        }
        return (1L << length | readBits(length)) - (1L << order);
    }

    static long unzigzag(long zigzag) {
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    public String readString() {
        StringBuilder text = new StringBuilder();
        for (int left = readCount(); left > 0; left--) {
            text.append((char) readUnsigned(Character.MAX_VALUE));
        }
        return text.toString();
    }

    long remaining() {
        return bytes.length * 8L - position;
    }

    private void require(int bits) {
        if (bits > remaining()) {
            throw new MalformedPacket("the packet ends too early");
        }
    }
}
