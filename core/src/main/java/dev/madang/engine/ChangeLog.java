package dev.madang.engine;

import dev.madang.state.codec.StateWriter;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/**
 * The words that one step overwrote, by actor: enough to tell what changed, and to undo it. An actor may have several
 * entries, which undo from last to first.
 */
public final class ChangeLog implements StateWriter.Changes {
    private final LongArrayList ids = new LongArrayList();
    private final IntArrayList ends = new IntArrayList();
    /** Pairs of an index into the record and the word that was there. */
    private final IntArrayList pairs = new IntArrayList();

    private int closed;

    public ChangeLog() {}

    @Override
    public void overwrote(int index, int oldWord) {
        pairs.add(index);
        pairs.add(oldWord);
    }

    /** Makes an entry of the words overwritten since the last one, and tells whether there were any. */
    public boolean endEntry(long id) {
        if (pairs.size() == closed) {
            return false;
        }
        closed = pairs.size();
        ids.add(id);
        ends.add(closed);
        return true;
    }

    public void born(long id) {
        overwrote(0, 0);
        endEntry(id);
    }

    public void died(int[] record) {
        for (int i = 0; i < Records.length(record); i++) {
            if (record[i] != 0) {
                overwrote(i, record[i]);
            }
        }
        endEntry(Records.id(record));
    }

    public int size() {
        return ids.size();
    }

    public long id(int entry) {
        return ids.getLong(entry);
    }

    /**
     * Turns the record after an entry into the one before it. Words past a record's length must be zero.
     *
     * @param record is changed in place, if it is long enough and the actor exists
     */
    public int[] undo(int entry, int[] record) {
        int[] words = Records.exists(record) ? record : new int[32];
        for (int at = entry == 0 ? 0 : ends.getInt(entry - 1); at < ends.getInt(entry); at += 2) {
            int index = pairs.getInt(at);
            if (index >= words.length) {
                words = Arrays.copyOf(words, index * 2);
            }
            words[index] = pairs.getInt(at + 1);
        }
        return words.length < Records.length(words) ? Arrays.copyOf(words, Records.length(words)) : words;
    }

    /** Returns about how much memory it takes. */
    public long bytes() {
        return 200 + 8L * ids.elements().length + 4L * ends.elements().length + 4L * pairs.elements().length;
    }

    public void clear() {
        ids.clear();
        ends.clear();
        pairs.clear();
        closed = 0;
    }
}
