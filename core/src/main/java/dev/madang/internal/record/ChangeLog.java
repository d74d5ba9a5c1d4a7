package dev.madang.internal.record;

import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeStore;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The words that one step overwrote, by actor: enough to tell what changed, and to undo it. An actor may have several
 * entries, which undo from last to first.
 *
 * <p>An entry is a series of groups. A group's first word has a mask of the record's next {@value #GROUP} words, and above
 * that how far those begin after the last group's did. The old value of each word in the mask follows.
 */
public final class ChangeLog {
    private static final int GROUP = 24;
    private static final int MASK = (1 << GROUP) - 1;
    private static final int LONGEST_GAP = 255;
    private static final int[] ZEROS = new int[Rope.LARGE];

    private long[] ids;
    private int[] ends;
    private int size;
    private int[] words;
    private int count;

    /** Where the open entry's last group begins in the record. */
    private int base;

    private boolean changed;

    /** The handles of the ropes that an undo may bring back. */
    private final IntArrayList handles = new IntArrayList(0);

    /** The memory of the ropes that this step made, for which it has superseded about as much. */
    private long ropeBytes;

    public ChangeLog() {
        ids = new long[8];
        ends = new int[8];
        words = new int[32];
    }

    /** Sets a range of a record to the same range of other words. The ranges of one entry must come in order. */
    public void write(int[] record, int[] source, int from, int to) {
        reserve(to - from + (to - base) / GROUP + 3);
        int[] log = words;
        int next = count;
        for (int start = from; start < to; start += GROUP) {
            int head = next;
            for (; start - base > LONGEST_GAP; base += LONGEST_GAP) {
                log[head++] = LONGEST_GAP << GROUP;
                next = head;
            }
            int at = head + 1;
            int mask = 0;
            for (int i = start, end = Math.min(to, start + GROUP); i < end; i++) {
                int old = record[i];
                if (old != source[i]) {
                    record[i] = source[i];
                    log[at++] = old;
                    mask |= 1 << (i - start);
                }
            }
            if (mask != 0) {
                log[head] = (start - base) << GROUP | mask;
                base = start;
                next = at;
                changed = true;
            }
        }
        count = next;
    }

    /** Makes an entry of the words overwritten since the last one, and tells whether there were any. */
    public boolean endEntry(long id) {
        base = 0;
        if (!changed) {
            count = startOf(size);
            return false;
        }
        changed = false;
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, size + size / 2);
            ends = Arrays.copyOf(ends, ids.length);
        }
        ids[size] = id;
        ends[size++] = count;
        return true;
    }

    /** Call it before a record that may hold handles is overwritten. */
    public void keepRopesOf(int[] record) {
        for (int i = 0; i < Records.length(record); i++) {
            if (RopeStore.mayBeHandle(record[i])) {
                handles.add(record[i]);
            }
        }
    }

    /** Notes that the length was 0. */
    public void born(long id) {
        reserve(2);
        words[count++] = 1;
        words[count++] = 0;
        changed = true;
        endEntry(id);
    }

    /** Leaves the record all zeros. */
    public void died(int[] record) {
        long id = Records.id(record);
        keepRopesOf(record);
        int length = Records.length(record);
        write(record, length <= ZEROS.length ? ZEROS : new int[length], 0, length);
        endEntry(id);
    }

    public int size() {
        return size;
    }

    public long id(int entry) {
        return ids[entry];
    }

    /**
     * Turns the record after an entry into the one before it. Words past a record's length must be zero.
     *
     * @param record is changed in place, if it is long enough and the actor exists
     */
    public int[] undo(int entry, int[] record) {
        int[] result = Records.exists(record) ? record : new int[32];
        int start = 0;
        for (int at = startOf(entry); at < ends[entry]; ) {
            int head = words[at++];
            start += head >>> GROUP;
            for (int mask = head & MASK; mask != 0; mask &= mask - 1) {
                int index = start + Integer.numberOfTrailingZeros(mask);
                if (index >= result.length) {
                    result = Arrays.copyOf(result, index * 2);
                }
                result[index] = words[at++];
            }
        }
        return result.length < Records.length(result) ? Arrays.copyOf(result, Records.length(result)) : result;
    }

    /** Adds the entry that undoing another log's would make, given the record after that one. */
    public void addReverse(ChangeLog other, int entry, int[] record) {
        int[] before = other.undo(entry, Records.copy(record));
        if (!Records.exists(record)) {
            born(other.id(entry));
        } else if (!Records.exists(before)) {
            died(Records.copy(record));
        } else {
            int length = Math.max(Records.length(record), Records.length(before));
            keepRopesOf(record);
            write(Arrays.copyOf(record, length), Arrays.copyOf(before, length), 0, length);
            endEntry(other.id(entry));
        }
    }

    /** Returns about how much memory it takes. */
    public long bytes() {
        return 200 + 12L * ids.length + 4L * words.length + ropeBytes;
    }

    public void setRopeBytes(long bytes) {
        ropeBytes = handles.isEmpty() ? 0 : bytes;
    }

    public void showHandles(Consumer<int[]> marker) {
        if (!handles.isEmpty()) {
            marker.accept(handles.toIntArray());
        }
    }

    /** Empties it for a step that is likely to be as busy as another was, with little room to spare. */
    public void clearFor(ChangeLog last) {
        int entries = last.size;
        int length = last.count;
        if (words.length < length || words.length > 2 * length + 1024) {
            words = new int[length + length / 16 + 4 * GROUP];
        }
        if (ids.length < entries || ids.length > 2 * entries + 256) {
            ids = new long[entries + entries / 16 + 8];
            ends = new int[ids.length];
        }
        size = 0;
        count = 0;
        handles.clear();
        ropeBytes = 0;
    }

    private int startOf(int entry) {
        return entry == 0 ? 0 : ends[entry - 1];
    }

    private void reserve(int more) {
        if (count + more > words.length) {
            words = Arrays.copyOf(words, count + more + count / 2);
        }
    }
}
