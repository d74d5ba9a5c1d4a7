package dev.madang.net.internal.wire;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.rope.RopeStore;
import org.jspecify.annotations.Nullable;

/** Writes a value as its difference from a baseline. Each level of the value costs one bit if it is unchanged. */
public final class DeltaWriter {
    private final BitWriter out;
    /** Whether a number has been outside its declared range. */
    boolean outOfRange;

    private final @Nullable RopeStore ropes;

    /** {@code ropes} is null where every value is flat. */
    DeltaWriter(BitWriter out, @Nullable RopeStore ropes) {
        this.out = out;
        this.ropes = ropes;
    }

    /** Writes a whole message; a null baseline is all zeros. */
    public static void write(BitWriter out, StateType type, int[] value, int @Nullable [] baseline) {
        write(out, type, value, baseline, Packing.NONE);
    }

    static void write(BitWriter out, StateType type, int[] value, int @Nullable [] baseline, Packing packing) {
        new DeltaWriter(out, null).write(type, new WordCursor(value, 0), new WordCursor(baseline, 0), packing);
    }

    void write(StateType type, WordCursor value, WordCursor base, Packing packing) {
        boolean same = value.sameValue(type, base);
        out.writeBit(!same);
        if (same) {
            value.skip(type);
            base.skip(type);
        } else {
            writeChanged(type, value, base, packing);
        }
    }

    /** Writes an element that has no baseline. Bytes go as they are, since a byte array is seldom small numbers. */
    void writeNew(StateType type, WordCursor value, Packing packing) {
        if (type == Scalar.BYTE) {
            out.writeBits(value.next(), Byte.SIZE);
        } else {
            write(type, value, WordCursor.zeros(), packing);
        }
    }

    private void writeChanged(StateType type, WordCursor value, WordCursor base, Packing packing) {
        if (type instanceof Scalar scalar) {
            outOfRange |= !ScalarCodec.write(out, scalar, value.next(scalar), base.next(scalar), packing);
        } else if (type instanceof StateType.Choice choice) {
            out.writeIndex(value.next(), choice.constants().size());
            base.skip(type);
        } else if (type instanceof StateType.Struct struct) {
            for (StateType.Member member : struct.members()) {
                write(member.type(), value, base, packing);
            }
        } else if (type instanceof StateType.Union union) {
            int index = value.next();
            out.writeIndex(index, union.cases().size());
            write(union.cases().get(index), value, base.enterCase(type, index), packing);
        } else if (type instanceof StateType.Maybe maybe) {
            int present = value.next();
            out.writeBit(present != 0);
            WordCursor inner = base.enterCase(type, present);
            if (present != 0) {
                write(maybe.value(), value, inner, packing);
            }
        } else if (type instanceof StateType.Repeated repeated) {
            ListEdits edits = new ListEdits(this, out, repeated.element(), packing);
            if (ropes != null && (value.isAtRope() || base.isAtRope())) {
                edits.write(value.nextRope(ropes, repeated), base.nextRope(ropes, repeated));
            } else {
                edits.write(value, base);
            }
        }
    }
}
