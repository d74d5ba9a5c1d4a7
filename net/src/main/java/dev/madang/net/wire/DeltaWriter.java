package dev.madang.net.wire;

import dev.madang.state.codec.StateType;
import dev.madang.state.codec.StateType.Scalar;
import org.jspecify.annotations.Nullable;

/** Writes a value as its difference from a baseline. Each level of the value costs one bit if it is unchanged. */
public final class DeltaWriter {
    private DeltaWriter() {}

    /** Writes a whole message or input; a null baseline is all zeros. */
    public static void write(BitWriter out, StateType type, int[] value, int @Nullable [] baseline) {
        write(out, type, new WordCursor(value, 0), new WordCursor(baseline, 0));
    }

    static void write(BitWriter out, StateType type, WordCursor value, WordCursor base) {
        int length = value.lengthOf(type);
        boolean same = length == base.lengthOf(type);
        for (int i = 0; same && i < length; i++) {
            same = value.peek(i) == base.peek(i);
        }
        out.writeBit(!same);
        if (same) {
            value.skip(type);
            base.skip(type);
        } else {
            writeChanged(out, type, value, base);
        }
    }

    private static void writeChanged(BitWriter out, StateType type, WordCursor value, WordCursor base) {
        if (type instanceof Scalar scalar) {
            writeScalar(out, scalar, value.next(scalar), base.next(scalar));
        } else if (type instanceof StateType.Choice choice) {
            out.writeIndex(value.next(), choice.constants().size());
            base.skip(type);
        } else if (type instanceof StateType.Struct struct) {
            for (StateType.Member member : struct.members()) {
                write(out, member.type(), value, base);
            }
        } else if (type instanceof StateType.Union union) {
            int index = value.next();
            out.writeIndex(index, union.cases().size());
            write(out, union.cases().get(index), value, baseOfCase(type, index, base));
        } else if (type instanceof StateType.Maybe maybe) {
            int present = value.next();
            out.writeBit(present != 0);
            WordCursor inner = baseOfCase(type, present, base);
            if (present != 0) {
                write(out, maybe.value(), value, inner);
            }
        } else if (type instanceof StateType.Repeated repeated) {
            int count = value.next();
            int baseCount = base.next();
            out.writeUnsigned(count);
            for (int i = 0; i < count; i++) {
                write(out, repeated.element(), value, i < baseCount ? base : WordCursor.zeros());
            }
            for (int i = count; i < baseCount; i++) {
                base.skip(repeated.element());
            }
        }
    }

    /** Enters a tagged baseline if it has the same tag; else passes it, and starts from zeros. */
    static WordCursor baseOfCase(StateType type, int tag, WordCursor base) {
        if (base.peek(0) == tag) {
            base.next();
            return base;
        }
        base.skip(type);
        return WordCursor.zeros();
    }

    private static void writeScalar(BitWriter out, Scalar type, long value, long base) {
        switch (type) {
            case BOOLEAN -> {}
            case FLOAT, DOUBLE -> out.writeBits(value, type.words() * Integer.SIZE);
            default -> out.writeSigned(value - base);
        }
    }
}
