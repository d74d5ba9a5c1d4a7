package dev.madang.net.internal.wire;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateType.Scalar;

/** Encodes one scalar that differs from its baseline. Values are the words' bits. */
final class ScalarCodec {
    private static final double WIDEST_RANGE = 1L << 52;

    private ScalarCodec() {}

    /** Returns false if the value is outside its declared range. It is written exactly all the same. */
    static boolean write(BitWriter out, Scalar type, long value, long base, Packing packing) {
        switch (type) {
            case BOOLEAN -> {}
            case FLOAT -> {
                return writeFloat(out, (int) value, (int) base, packing);
            }
            case DOUBLE -> out.writeBits(value, Long.SIZE);
            case BYTE, SHORT, INT, LONG -> {
                return writeWhole(out, value, base, packing, 1);
            }
            default -> out.writeSigned(value - base);
        }
        return true;
    }

    static long read(BitReader in, Scalar type, long base, Packing packing) {
        return switch (type) {
            case BOOLEAN -> base ^ 1;
            case FLOAT -> readFloat(in, (int) base, packing);
            case DOUBLE -> in.readBits(Long.SIZE);
            case BYTE, SHORT, INT, LONG -> readWhole(in, base, packing, 1);
            default -> base + in.readSigned();
        };
    }

    private static boolean writeFloat(BitWriter out, int bits, int baseBits, Packing packing) {
        float value = Float.intBitsToFloat(bits);
        if (packing.step() > 0) {
            boolean inSteps = packing.canRound(value) && Float.floatToIntBits(packing.round(value)) == bits;
            out.writeBit(inSteps);
            if (inSteps) {
                return writeWhole(out, packing.steps(value), stepsOf(baseBits, packing), packing, packing.step());
            }
        }
        // Floats that are close share their upper bits; round ones, such as 1 and 0.5, have no lower bits.
        long difference = (long) bits - baseBits;
        boolean close = Math.abs(difference) < 1 << 20;
        out.writeBit(close);
        if (close) {
            out.writeSigned(difference);
        } else {
            boolean round = (short) bits == 0;
            out.writeBit(round);
            out.writeBits(round ? bits >>> Short.SIZE : bits, round ? Short.SIZE : Integer.SIZE);
        }
        return !packing.hasRange() || (value >= packing.min() && value <= packing.max());
    }

    private static int readFloat(BitReader in, int baseBits, Packing packing) {
        if (packing.step() > 0 && in.readBit()) {
            return Float.floatToIntBits(
                    packing.valueOf(readWhole(in, stepsOf(baseBits, packing), packing, packing.step())));
        }
        if (in.readBit()) {
            return (int) (baseBits + in.readSigned());
        }
        return (int) (in.readBit() ? in.readBits(Short.SIZE) << Short.SIZE : in.readBits(Integer.SIZE));
    }

    /** With a range, it takes the shorter of the offset into that range and the difference from the baseline. */
    private static boolean writeWhole(BitWriter out, long value, long base, Packing packing, double unit) {
        boolean inRange = true;
        if (isRanged(packing, unit)) {
            long low = lowest(packing, unit);
            inRange = value >= low && value - low <= span(packing, unit) && value - low >= 0;
            int width = BitWriter.bitLength(span(packing, unit));
            boolean offset = inRange && width < BitWriter.sizeOfUnsigned(BitWriter.zigzag(value - base));
            out.writeBit(offset);
            if (offset) {
                out.writeBits(value - low, width);
                return true;
            }
        }
        out.writeSigned(value - base);
        return inRange;
    }

    private static long readWhole(BitReader in, long base, Packing packing, double unit) {
        return isRanged(packing, unit) && in.readBit()
                ? lowest(packing, unit) + in.readBits(BitWriter.bitLength(span(packing, unit)))
                : base + in.readSigned();
    }

    private static boolean isRanged(Packing packing, double unit) {
        return packing.hasRange() && Math.max(-packing.min(), packing.max()) / unit < WIDEST_RANGE;
    }

    private static long lowest(Packing packing, double unit) {
        return Math.round(packing.min() / unit);
    }

    private static long span(Packing packing, double unit) {
        return Math.round(packing.max() / unit) - lowest(packing, unit);
    }

    private static long stepsOf(int floatBits, Packing packing) {
        float value = Float.intBitsToFloat(floatBits);
        return packing.canRound(value) ? packing.steps(value) : 0;
    }
}
