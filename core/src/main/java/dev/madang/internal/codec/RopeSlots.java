package dev.madang.internal.codec;

import dev.madang.internal.rope.Rope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What capture remembers of one actor's large values that do not track their own edits, in the order of its fields. With
 * it, such a value is compared with its last version, and the next one shares what is the same.
 */
public final class RopeSlots {
    static final class Slot {
        @Nullable
        Rope rope;

        /** A private copy of an array of primitives, as the rope has it. Comparing with it is the fastest way. */
        @Nullable
        Object copy;

        /** Whether the value tracks its edits, so that nothing is compared. */
        boolean tracked;

        @Nullable
        Rope ropeOf(StateType element) {
            return rope != null && rope.element().equals(element) ? rope : null;
        }

        void set(Rope version, @Nullable Object array) {
            rope = version;
            copy = array;
            tracked = false;
        }
    }

    private final List<Slot> slots = new ArrayList<>();
    private int next;
    private long pass;

    RopeSlots() {}

    void rewind() {
        next = 0;
        pass++;
    }

    /** Returns a number that differs for each capture or restore of the actor. */
    long pass() {
        return pass;
    }

    /** Returns about how much work a capture of them is, in words. An array of primitives is compared many at a time. */
    public long wordsCompared() {
        long words = 0;
        for (Slot slot : slots) {
            words += slot.rope == null || slot.tracked ? 0 : slot.rope.words() / (slot.copy == null ? 1 : 16);
        }
        return words;
    }

    /** Returns the slot that {@link #next} will, without passing it. */
    Slot peek() {
        if (next == slots.size()) {
            slots.add(new Slot());
        }
        return slots.get(next);
    }

    Slot next() {
        Slot slot = peek();
        next++;
        return slot;
    }

    /** Lets go of those that this pass has not come to, since their values are small again. */
    void dropRest() {
        slots.subList(next, slots.size()).clear();
    }
}
