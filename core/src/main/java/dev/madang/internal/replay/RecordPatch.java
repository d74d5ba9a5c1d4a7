package dev.madang.internal.replay;

import dev.madang.internal.storage.ByteSink;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Some words of a flat record, by rising index, and what they become. The record's length stays. */
final class RecordPatch {
    private final IntArrayList indexes = new IntArrayList();
    private final IntArrayList words = new IntArrayList();

    /** Adds the words in which a range of the record differs from some others. */
    void compare(int[] record, int at, int[] now, int from, int to) {
        for (int i = from; i < to; i++) {
            if (record[at + i - from] != now[i]) {
                indexes.add(at + i - from);
                words.add(now[i]);
            }
        }
    }

    int size() {
        return indexes.size();
    }

    void applyTo(int[] record) {
        for (int i = 0; i < size(); i++) {
            record[indexes.getInt(i)] = words.getInt(i);
        }
    }

    /** Writes what {@link ByteSink#delta} would of the record before and after. */
    void write(ByteSink out, int[] before) {
        out.number(before.length);
        for (int i = 0, last = -1; i < size(); last = indexes.getInt(i++)) {
            out.number(indexes.getInt(i) - (long) last);
            out.word(words.getInt(i) - before[indexes.getInt(i)]);
        }
        out.number(0);
        out.number(0);
    }
}
