package dev.madang.internal.rope;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * One world's ropes, by handle. Records are bare ints, which keep no object alive, so this does, and now and then sweeps
 * out the ropes that no holder of records names. A record that no holder shows is good for {@link #GRACE_STEPS} steps.
 */
public final class RopeStore {
    /** Whatever keeps records for longer than the grace. */
    public interface Holder {
        /** Shows each array of words that it keeps. */
        void showWords(Consumer<int[]> marker);
    }

    /** It is longer than the time between snapshots at any tick rate. */
    public static final int GRACE_STEPS = 64;

    /** Handles look like the tiniest negative floats, so that few other words are taken for one by a sweep. */
    private static final int HANDLE_BITS = 23;

    private static final int HANDLE_MASK = (1 << HANDLE_BITS) - 1;
    private static final int LEAST_WORDS_TO_SWEEP = 1 << 14;

    private static final class Entry {
        final Rope rope;

        /** The number of the last sweep that found it in use, or of the last before it was made. */
        long seenIn;

        Entry(Rope rope) {
            this.rope = rope;
        }
    }

    private final Int2ObjectLinkedOpenHashMap<Entry> byHandle = new Int2ObjectLinkedOpenHashMap<>();
    private final Map<Class<?>, Holder> holders = new LinkedHashMap<>();
    private int lastHandle;
    private long allocated;
    private long allocatedAtSweep;
    private long scannedInSweep;
    private long sweeps;
    private int stepsSinceSweep;

    /** Tells whether a word could be a handle. In the place of a count, any negative word is one. */
    public static boolean mayBeHandle(int word) {
        return (word & ~HANDLE_MASK) == Integer.MIN_VALUE && word != Integer.MIN_VALUE;
    }

    /** Adds a holder, in place of any earlier one of its class. */
    public void setHolder(Holder holder) {
        holders.put(holder.getClass(), holder);
    }

    public boolean isEmpty() {
        return byHandle.isEmpty();
    }

    public int size() {
        return byHandle.size();
    }

    /** Returns about how many words all its ropes have taken so far, counting what they share once. */
    public long allocatedWords() {
        return allocated;
    }

    public int handleOf(Rope rope) {
        Entry entry = byHandle.get(rope.handle);
        if (entry == null || entry.rope != rope) {
            if (byHandle.size() == HANDLE_MASK) {
                throw new IllegalStateException("The world keeps too many versions of large values; lower rewindBytes");
            }
            do {
                lastHandle = lastHandle % HANDLE_MASK + 1;
                rope.handle = Integer.MIN_VALUE | lastHandle;
            } while (byHandle.containsKey(rope.handle));
            entry = new Entry(rope);
            byHandle.put(rope.handle, entry);
            allocated += 24 + Math.max(0, rope.allocated - rope.lineage.accounted);
            rope.lineage.accounted = Math.max(rope.allocated, rope.lineage.accounted);
        }
        entry.seenIn = sweeps;
        return rope.handle;
    }

    public Rope get(int handle) {
        Entry entry = byHandle.get(handle);
        if (entry == null) {
            throw new IllegalStateException("A record has outlived one of its large values, or is from another world");
        }
        return entry.rope;
    }

    /** Sweeps once as much has been allocated as the last sweep had to read, so that sweeping costs what changed. */
    public void stepped() {
        if (stepsSinceSweep < GRACE_STEPS) {
            stepsSinceSweep++;
        } else if (allocated - allocatedAtSweep > Math.max(LEAST_WORDS_TO_SWEEP, scannedInSweep)) {
            sweep();
        }
    }

    private void sweep() {
        sweeps++;
        stepsSinceSweep = 0;
        allocatedAtSweep = allocated;
        scannedInSweep = byHandle.size();
        holders.values().forEach(holder -> holder.showWords(this::mark));
        // One that an earlier sweep found may have been copied just before this one, and be within its grace.
        byHandle.values().removeIf(entry -> entry.seenIn < sweeps - 1);
    }

    private void mark(int[] words) {
        scannedInSweep += words.length + 4L;
        for (int word : words) {
            Entry entry = mayBeHandle(word) ? byHandle.get(word) : null;
            if (entry != null) {
                entry.seenIn = sweeps;
            }
        }
    }
}
