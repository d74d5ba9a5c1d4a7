package dev.madang.net.wire;

import dev.madang.state.codec.StateType;
import dev.madang.state.codec.StateType.Scalar;
import dev.madang.state.codec.StateWriter;
import org.jspecify.annotations.Nullable;

/** Reads what {@link DeltaWriter} wrote. The words that it gives are always a well-formed value of the type. */
public final class DeltaReader {
    /** Bounds the memory that one value can claim: 64 MB. */
    private static final int MAX_WORDS = 1 << 24;

    private final BitReader in;
    private final StateWriter out;
    private final boolean finiteOnly;

    DeltaReader(BitReader in, StateWriter out, boolean finiteOnly) {
        this.in = in;
        this.out = out;
        this.finiteOnly = finiteOnly;
    }

    /**
     * Reads a whole message or input; a null baseline is all zeros.
     *
     * @param finiteOnly refuses NaN and infinity, with which a client could poison the world
     */
    public static int[] read(BitReader in, StateType type, int @Nullable [] baseline, boolean finiteOnly) {
        StateWriter out = new StateWriter();
        new DeltaReader(in, out, finiteOnly).read(type, new WordCursor(baseline, 0));
        return out.toArray();
    }

    void read(StateType type, WordCursor base) {
        if (out.position() > MAX_WORDS) {
            throw new MalformedPacket("a value has more than " + MAX_WORDS + " words");
        }
        if (in.readBit()) {
            readChanged(type, base);
        } else {
            for (int left = base.lengthOf(type); left > 0; left--) {
                out.writeInt(base.next());
            }
        }
    }

    private void readChanged(StateType type, WordCursor base) {
        if (type instanceof Scalar scalar) {
            long value = readScalar(scalar, base.next(scalar));
            if (scalar.words() == 1) {
                out.writeInt((int) value);
            } else {
                out.writeLong(value);
            }
        } else if (type instanceof StateType.Choice choice) {
            out.writeInt(in.readIndex(choice.constants().size()));
            base.skip(type);
        } else if (type instanceof StateType.Struct struct) {
            for (StateType.Member member : struct.members()) {
                read(member.type(), base);
            }
        } else if (type instanceof StateType.Union union) {
            int index = in.readIndex(union.cases().size());
            out.writeInt(index);
            read(union.cases().get(index), DeltaWriter.baseOfCase(type, index, base));
        } else if (type instanceof StateType.Maybe maybe) {
            int present = in.readIndex(2);
            out.writeInt(present);
            WordCursor inner = DeltaWriter.baseOfCase(type, present, base);
            if (present != 0) {
                read(maybe.value(), inner);
            }
        } else if (type instanceof StateType.Repeated repeated) {
            int count = in.readCount();
            int baseCount = base.next();
            out.writeInt(count);
            for (int i = 0; i < count; i++) {
                read(repeated.element(), i < baseCount ? base : WordCursor.zeros());
            }
            for (int i = count; i < baseCount; i++) {
                base.skip(repeated.element());
            }
        }
    }

    private long readScalar(Scalar type, long base) {
        long value = switch (type) {
            case BOOLEAN -> base ^ 1;
            case FLOAT, DOUBLE -> in.readBits(type.words() * Integer.SIZE);
            default -> base + in.readSigned();
        };
        boolean valid = switch (type) {
            case BYTE -> value == (byte) value;
            case SHORT -> value == (short) value;
            case CHAR -> value == (char) value;
            case INT -> value == (int) value;
            case FLOAT -> !finiteOnly || Float.isFinite(Float.intBitsToFloat((int) value));
            case DOUBLE -> !finiteOnly || Double.isFinite(Double.longBitsToDouble(value));
            default -> true;
        };
        if (!valid) {
            throw new MalformedPacket("a value is not a finite " + type);
        }
        return value;
    }
}
