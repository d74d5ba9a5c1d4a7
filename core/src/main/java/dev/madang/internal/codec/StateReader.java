package dev.madang.internal.codec;

import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeOwner;
import dev.madang.state.Definition;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link StateWriter} wrote. It trusts its words: check any that come from outside first. */
public final class StateReader {
    private final Definitions definitions;
    private int[] words;
    private int position;
    private @Nullable RopeSlots slots;
    private @Nullable Object current;

    public StateReader(Definitions definitions, int[] words, int position) {
        this.definitions = definitions;
        this.words = words;
        this.position = position;
    }

    public void reset(int[] words, int position) {
        this.words = words;
        this.position = position;
    }

    /** Begins to restore an actor, with the slots that its last capture left. */
    public void beginActor(@Nullable RopeSlots known) {
        slots = known;
        if (known != null) {
            known.rewind();
        }
    }

    /** Returns the actor's slots, for its next capture; null if it has never had a large value. */
    public @Nullable RopeSlots endActor() {
        current = null;
        return slots;
    }

    /** Says what the field that is read next holds now. A large value is then edited in place, and not made anew. */
    public StateReader replacing(@Nullable Object value) {
        current = value;
        return this;
    }

    @Nullable
    Object takeCurrent() {
        Object value = current;
        current = null;
        return value;
    }

    /** Reads the rope that stands in a count's place, or returns null and reads nothing. */
    @Nullable
    Rope readRope() {
        return isAtRope() ? ((RopeOwner) definitions).ropes().get(readInt()) : null;
    }

    boolean isAtRope() {
        return words[position] < 0;
    }

    RopeSlots.Slot nextSlot() {
        if (slots == null) {
            slots = new RopeSlots();
        }
        return slots.next();
    }

    /** Returns a reader of a range of a rope's elements. */
    StateReader over(Rope rope, int from, int to) {
        return new StateReader(definitions, rope.toArray(from, to), 0);
    }

    public static long longAt(int[] words, int index) {
        return Integer.toUnsignedLong(words[index]) | (long) words[index + 1] << 32;
    }

    public int position() {
        return position;
    }

    public int readInt() {
        return words[position++];
    }

    public long readLong() {
        position += 2;
        return longAt(words, position - 2);
    }

    public boolean readBoolean() {
        return readInt() != 0;
    }

    public <D extends Definition> D readDefinition(Class<D> type) {
        int hash = readInt();
        Definition definition = definitions.definition(hash);
        if (!type.isInstance(definition)) {
            throw new IllegalArgumentException("This game has no " + type.getSimpleName() + " whose name has the hash "
                    + hash + "; if a reloaded file brought it, every peer needs that file");
        }
        return type.cast(definition);
    }

    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }
}
