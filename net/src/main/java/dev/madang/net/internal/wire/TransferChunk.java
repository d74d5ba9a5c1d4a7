package dev.madang.net.internal.wire;

/**
 * Part of a <em>transfer</em>: a version of an actor that is too large for a datagram, and so comes over the reliable stream
 * a little at a time. Together the chunks hold a {@link Head}, and then the version, whole or as a difference.
 *
 * @param first whether it begins a transfer, and so drops any that was unfinished. With no bytes, that is all it does.
 */
@SuppressWarnings({"ArrayRecordComponent", "EnumOrdinal"}) // The order of the baselines is the wire format.
public record TransferChunk(boolean first, boolean last, byte[] bytes) {
    /** What the version is a difference from. */
    public enum Baseline {
        NONE,
        /** The version that held at a frame. */
        RECENT,
        /** The version of the actor's last transfer, which both ends keep however old it is. */
        TRANSFERRED
    }

    /**
     * What comes before the version.
     *
     * @param frame that in which the version began
     * @param baseFrame the last at which the baseline held
     */
    public record Head(Baseline baseline, long frame, long baseFrame) {
        public void write(BitWriter out) {
            out.writeIndex(baseline.ordinal(), Baseline.values().length);
            out.writeUnsigned(frame);
            out.writeUnsigned(baseFrame);
        }

        public static Head read(BitReader in) {
            return new Head(
                    Baseline.values()[in.readIndex(Baseline.values().length)], in.readCounter(), in.readCounter());
        }
    }

    public BitWriter encode() {
        BitWriter out = new BitWriter(Byte.SIZE * (bytes.length + 8));
        out.writeBit(first);
        out.writeBit(last);
        out.writeUnsigned(bytes.length);
        for (byte each : bytes) {
            out.writeBits(each, Byte.SIZE);
        }
        return out;
    }

    public static TransferChunk read(BitReader in) {
        boolean first = in.readBit();
        boolean last = in.readBit();
        byte[] bytes = new byte[(int) in.readUnsigned(in.remaining() / Byte.SIZE)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) in.readBits(Byte.SIZE);
        }
        return new TransferChunk(first, last, bytes);
    }
}
