package dev.madang.internal.codec;

import static java.util.Objects.requireNonNull;

import dev.madang.internal.rope.Hunk;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeDiff;
import java.lang.reflect.Array;
import java.util.Arrays;

/** The codec of one type of array. A large array of primitives is compared with a copy, and only its changes are encoded. */
public final class ArrayCodec<A> {
    /** Generated for each type of element, so that no element is boxed. */
    public interface Writer<A> {
        void write(StateWriter out, A array, int from, int to);
    }

    public interface Reader<A> {
        void read(StateReader in, A array, int from, int to);
    }

    /** How many elements are encoded along with one that has changed, since changes come in runs. */
    private static final int RUN = 32;

    private final Class<?> elementClass;
    private final StateType element;
    private final Writer<A> writer;
    private final Reader<A> reader;

    private ArrayCodec(Class<?> elementClass, StateType element, Writer<A> writer, Reader<A> reader) {
        this.elementClass = elementClass;
        this.element = element;
        this.writer = writer;
        this.reader = reader;
    }

    /** A {@code flat} array is never a rope. A smooth one is not, since interpolation works on its words. */
    public static <A> ValueCodec<A> of(
            Class<?> elementClass, StateType element, boolean flat, Writer<A> writer, Reader<A> reader) {
        ArrayCodec<A> codec = new ArrayCodec<>(elementClass, element, writer, reader);
        return new ValueCodec<>(new StateType.Repeated(element), flat ? codec::writeFlat : codec::write, codec::read);
    }

    private void writeFlat(StateWriter out, A array) {
        out.beginList(Array.getLength(array));
        writer.write(out, array, 0, Array.getLength(array));
        out.endFlatList();
    }

    private void write(StateWriter out, A array) {
        int length = Array.getLength(array);
        boolean copied = length >= Rope.LARGE && elementClass.isPrimitive() && out.takesRope();
        RopeSlots.Slot slot = copied ? out.slots().peek() : null;
        if (slot != null && hasCopy(slot, length) && writeChanges(out, array, slot)) {
            return;
        }
        Object spare = slot != null && hasCopy(slot, length) ? slot.copy : null;
        int start = out.beginList(length);
        writer.write(out, array, 0, length);
        Rope rope = out.endList(start, element);
        if (slot != null && rope != null) {
            slot.set(rope, copy(array, spare != null ? spare : create(length)));
        }
    }

    /** Gives up, and returns false, once so much has changed that encoding it all is faster. */
    private boolean writeChanges(StateWriter out, A array, RopeSlots.Slot slot) {
        Object copy = requireNonNull(slot.copy);
        Rope rope = requireNonNull(slot.rope);
        int start = out.position();
        int runsLeft = rope.count() / (8 * RUN) + 1;
        for (int from = mismatch(array, copy, 0); from < rope.count(); ) {
            if (runsLeft-- == 0) {
                return false;
            }
            int to = Math.min(rope.count(), from + RUN);
            writer.write(out, array, from, to);
            rope = rope.overwrite(from, to - from, out.buffer(), start);
            out.seek(start);
            System.arraycopy(array, from, copy, from, to - from);
            slot.rope = rope;
            from = mismatch(array, copy, to);
        }
        out.writeRope(rope);
        return true;
    }

    @SuppressWarnings("unchecked") // A slot's copy has been checked to be of this class.
    private A read(StateReader in) {
        Object current = in.takeCurrent();
        Rope rope = in.readRope();
        if (rope == null) {
            A array = create(in.readInt());
            reader.read(in, array, 0, Array.getLength(array));
            return array;
        }
        RopeSlots.Slot slot = in.nextSlot();
        int length = rope.count();
        if (!hasCopy(slot, length)) {
            A array = create(length);
            reader.read(in.over(rope, 0, length), array, 0, length);
            slot.set(rope, elementClass.isPrimitive() ? copy(array, create(length)) : null);
            return array;
        }
        A copy = (A) requireNonNull(slot.copy);
        for (Hunk hunk : RopeDiff.inPlace(requireNonNull(slot.rope), rope)) {
            reader.read(in.over(rope, hunk.newFrom(), hunk.newTo()), copy, hunk.newFrom(), hunk.newTo());
        }
        slot.rope = rope;
        // The field's own array may be shared with anything, so it is replaced and never written to.
        boolean unchanged =
                current != null && Array.getLength(current) == length && mismatch(current, copy, 0) == length;
        return unchanged ? (A) requireNonNull(current) : copy(copy, create(length));
    }

    private boolean hasCopy(RopeSlots.Slot slot, int length) {
        return slot.copy != null
                && slot.copy.getClass().getComponentType() == elementClass
                && Array.getLength(slot.copy) == length;
    }

    @SuppressWarnings("unchecked")
    private A create(int length) {
        return (A) Array.newInstance(elementClass, length);
    }

    private static <T> T copy(Object from, T to) {
        System.arraycopy(from, 0, to, 0, Array.getLength(from));
        return to;
    }

    /** Returns the first index from one on at which two arrays of one class and length differ, or else the length. */
    private static int mismatch(Object a, Object b, int from) {
        int to = Array.getLength(a);
        int offset;
        if (a instanceof byte[] bytes) {
            offset = Arrays.mismatch(bytes, from, to, (byte[]) b, from, to);
        } else if (a instanceof int[] ints) {
            offset = Arrays.mismatch(ints, from, to, (int[]) b, from, to);
        } else if (a instanceof float[] floats) {
            offset = Arrays.mismatch(floats, from, to, (float[]) b, from, to);
        } else if (a instanceof short[] shorts) {
            offset = Arrays.mismatch(shorts, from, to, (short[]) b, from, to);
        } else if (a instanceof char[] chars) {
            offset = Arrays.mismatch(chars, from, to, (char[]) b, from, to);
        } else if (a instanceof long[] longs) {
            offset = Arrays.mismatch(longs, from, to, (long[]) b, from, to);
        } else if (a instanceof double[] doubles) {
            offset = Arrays.mismatch(doubles, from, to, (double[]) b, from, to);
        } else {
            offset = Arrays.mismatch((boolean[]) a, from, to, (boolean[]) b, from, to);
        }
        return offset < 0 ? to : from + offset;
    }
}
