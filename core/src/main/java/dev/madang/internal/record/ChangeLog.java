package dev.madang.internal.record;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.Consumer;
import dev.madang.internal.rope.RopeStore;

import java.util.Arrays;

/**
 * The words that one step overwrote, by actor: enough to tell what changed, and to undo it. An actor may have several
 * entries, which undo from last to first.
 */
public final class ChangeLog {
    private long[] ids = new long[8];
    private int[] ends = new int[8];
    private int size;
    /** Each is an index into the record in its high half, and the word that was there in its low half. */
    private long[] overwritten = new long[16];

    private int count;

    /** The overwritten words that may be ropes' handles, which an undo needs. */
    private final IntArrayList handles = new IntArrayList(0);

    /** The memory of the ropes that this step made, for which it has superseded about as much. */
    private long ropeBytes;

    public ChangeLog() {}

    /** Sets a word of a record, and notes the old one if it differs. */
    public void write(int[] record, int index, int word) {
        int old = record[index];
        if (old != word) {
            record[index] = word;
            note(index, old);
        }
    }

    /** Sets a range of a record to the same range of other words. */
    public void write(int[] record, int[] words, int from, int to) {
        for (int i = from; i < to; i++) {
            write(record, i, words[i]);
        }
    }

    /** Makes an entry of the words overwritten since the last one, and tells whether there were any. */
    public boolean endEntry(long id) {
        if (count == startOf(size)) {
            return false;
        }
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, size + size / 2);
            ends = Arrays.copyOf(ends, ids.length);
        }
        ids[size] = id;
        ends[size++] = count;
        return true;
    }

    public void born(long id) {
        note(0, 0);
        endEntry(id);
    }

    public void died(int[] record) {
        for (int i = 0; i < Records.length(record); i++) {
            if (record[i] != 0) {
                note(i, record[i]);
            }
        }
        endEntry(Records.id(record));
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
        int[] words = Records.exists(record) ? record : new int[32];
        for (int at = startOf(entry); at < ends[entry]; at++) {
            int index = (int) (overwritten[at] >>> 32);
            if (index >= words.length) {
                words = Arrays.copyOf(words, index * 2);
            }
            words[index] = (int) overwritten[at];
        }
        return words.length < Records.length(words) ? Arrays.copyOf(words, Records.length(words)) : words;
    }

    /** Adds the entry that undoing another log's would make, given the record after that one. */
    public void addReverse(ChangeLog other, int entry, int[] record) {
        if (!Records.exists(record)) {
            born(other.id(entry));
        } else if (other.overwritten[other.startOf(entry)] == 0) {
            // Only a birth overwrites a length of 0.
            died(record);
        } else {
            for (int at = other.startOf(entry); at < other.ends[entry]; at++) {
                int index = (int) (other.overwritten[at] >>> 32);
                note(index, index < record.length ? record[index] : 0);
            }
            endEntry(other.id(entry));
        }
    }

    /** Returns about how much memory it takes. */
    public long bytes() {
        return 200 + 12L * ids.length + 8L * overwritten.length + ropeBytes;
    }

    public void setRopeBytes(long bytes) {
        ropeBytes = handles.isEmpty() ? 0 : bytes;
    }

    public void showHandles(Consumer<int[]> marker) {
        if (!handles.isEmpty()) {
            marker.accept(handles.toIntArray());
        }
    }

    /** Empties it for another step, and lets go of room that a far busier one left behind. */
    public void clear() {
        if (overwritten.length > 1024 && count < overwritten.length / 4) {
            overwritten = new long[Math.max(16, count + count / 2)];
            ids = new long[Math.max(8, size + size / 2)];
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

    private void note(int index, int oldWord) {
        if (count == overwritten.length) {
            overwritten = Arrays.copyOf(overwritten, count + count / 2);
        }
        if (RopeStore.mayBeHandle(oldWord)) {
handles.add(oldWord);
}
overwritten[count++] = (long) index << 32 | Integer.toUnsignedLong(oldWord);
    }
}
