package dev.madang.internal.codec;

import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeOwner;
import dev.madang.state.Definition;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes values as words, into a buffer that grows. */
public final class StateWriter {

    private int[] words = new int[32];
    private int position;

    private final @Nullable Definitions definitions;
    private @Nullable RopeSlots slots;

    /** How many lists the position is inside. */
    private int nesting;

    /** Creates a writer of flat values. */
    public StateWriter() {
        definitions = null;
    }

    /** Creates a writer for capture. It makes ropes of large values, and refuses a definition that could not be found again. */
    public StateWriter(Definitions definitions) {
        this.definitions = definitions;
    }

    /** Begins an actor, with the slots that {@link #endActor} last gave for it. */
    public void beginActor(@Nullable RopeSlots known) {
        nesting = 0;
        if (slots != known) {
            slots = known;
        }
        if (known != null) {
            known.rewind();
        }
    }

    /** Returns the actor's slots, or null if it has never had a large value. */
    public @Nullable RopeSlots endActor() {
        if (slots != null) {
            slots.dropRest();
        }
        return slots;
    }

    /** Tells whether a list that begins here may be a rope. */
    boolean takesRope() {
        return nesting == 0 && definitions instanceof RopeOwner;
    }

    RopeSlots slots() {
        if (slots == null) {
            slots = new RopeSlots();
        }
        return slots;
    }

    /** Writes a list's count, and returns its place. */
    int beginList(int count) {
        nesting++;
        writeInt(count);
        return position - 1;
    }

    /** Ends the list that began at a place. If it is large, it is replaced by a rope, which is returned. */
    @Nullable
    Rope endList(int start, StateType element) {
        nesting--;
        if (position - start <= Rope.LARGE || !takesRope()) {
            return null;
        }
        Rope last = slots().peek().ropeOf(element);
        Rope rope = last == null
                ? Rope.of(element, words[start], words, start + 1)
                : last.replaceAll(words[start], words, start + 1);
        position = start;
        writeRope(rope).set(rope, null);
        return rope;
    }

    /** Writes one element, flat, past the position, which stays. It returns false if the element cannot be state. */
    <E> boolean writeAside(ValueCodec<E> codec, E element) {
        int start = position;
        int outer = nesting++;
        try {
            codec.write(this, element);
            return true;
        } catch (RuntimeException notState) {
            return false;
        } finally {
            position = start;
            nesting = outer;
        }
    }

    /** Ends a list that must stay flat, however large. */
    void endFlatList() {
        nesting--;
    }

    /** Writes a rope's handle, and returns its slot. */
    RopeSlots.Slot writeRope(Rope rope) {
        writeInt(((RopeOwner) Objects.requireNonNull(definitions)).ropes().handleOf(rope));
        return slots().next();
    }

    public int position() {
        return position;
    }

    /** Moves to a word. Those that it passes keep whatever they held. */
    public void seek(int position) {
        this.position = position;
    }

    /** Returns the live buffer, which may be longer than what was written. */
    public int[] buffer() {
        return words;
    }

    /** Returns a copy of the words before the position. */
    public int[] toArray() {
        return Arrays.copyOf(words, position);
    }

    public void writeInt(int value) {
        int at = position++;
        if (at >= words.length) {
            words = Arrays.copyOf(words, at + at / 2 + 8);
        }
        words[at] = value;
    }

    /** Passes some words that the caller is about to fill in the {@link #buffer}, and returns the first one's index. */
    public int claim(int count) {
        int at = position;
        position = at + count;
        if (position > words.length) {
            words = Arrays.copyOf(words, position + position / 2);
        }
        return at;
    }

    public void writeLong(long value) {
        writeInt((int) value);
        writeInt((int) (value >>> 32));
    }

    public void writeBoolean(boolean value) {
        writeInt(value ? 1 : 0);
    }

    /** Writes every NaN as the same word, since CPUs differ in the one they produce. */
    public void writeFloat(float value) {
        writeInt(Float.floatToIntBits(value));
    }

    public void writeDouble(double value) {
        writeLong(Double.doubleToLongBits(value));
    }

    public void writeDefinition(Definition definition) {
        if (definitions != null) {
            definitions.requireKnown(definition);
        }
        writeInt(definition.name().hashCode());
    }

    public void writeWords(int[] source, int from, int to) {
        int at = claim(to - from);
        System.arraycopy(source, from, words, at, to - from);
    }
}
