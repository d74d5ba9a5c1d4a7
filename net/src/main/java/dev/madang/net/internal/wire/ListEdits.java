package dev.madang.net.internal.wire;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.rope.Hunk;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeDiff;

/**
 * Writes a list or map as edits of its baseline, so that adding or removing one element does not resend those behind
 * it. Once the baseline is used up, the remaining elements follow with no edits.
 */
final class ListEdits {
    static final int KEEP = 0;
    static final int DROP = 1;
    static final int CHANGE = 2;
    static final int INSERT = 3;
    static final int KINDS = 4;

    /** How far ahead to look for the place where two lists agree again. */
    private static final int REACH = 32;

    /** A long range whose length is unchanged is taken in pieces of this many elements, to bound the memory. */
    private static final int PIECE = 4096;

    private final DeltaWriter writer;
    private final BitWriter out;
    private final StateType element;
    private final Packing packing;

    /** How many elements the reader has yet to get, and to pass in its baseline. */
    private int left;

    private int baseLeft;

    /** Kept elements that have not been written yet, since the run may go on in the next range. */
    private int kept;

    // The range that is being compared.
    private WordCursor[] values = {};
    private WordCursor[] bases = {};

    ListEdits(DeltaWriter writer, BitWriter out, StateType element, Packing packing) {
        this.writer = writer;
        this.out = out;
        this.element = element;
        this.packing = packing;
    }

    void write(WordCursor value, WordCursor base) {
        begin(value.next(), base.next());
        writeRange(value, left, base, baseLeft);
        flushKept();
    }

    /** Reads only the leaves that the two do not share. */
    void write(Rope value, Rope base) {
        begin(value.count(), base.count());
        int done = 0;
        for (Hunk hunk : RopeDiff.between(base, value)) {
            kept += hunk.newFrom() - done;
            int from = 0;
            if (hunk.oldCount() == hunk.newCount()) {
                for (; hunk.newCount() - from > PIECE; from += PIECE) {
                    writeRange(value, hunk.newFrom() + from, PIECE, base, hunk.oldFrom() + from, PIECE);
                }
            }
            writeRange(
                    value,
                    hunk.newFrom() + from,
                    hunk.newCount() - from,
                    base,
                    hunk.oldFrom() + from,
                    hunk.oldCount() - from);
            done = hunk.newTo();
        }
        kept += value.count() - done;
        flushKept();
    }

    private void begin(int count, int baseCount) {
        left = count;
        baseLeft = baseCount;
        out.writeUnsigned(count);
    }

    private void writeRange(Rope value, int from, int count, Rope base, int baseFrom, int baseCount) {
        writeRange(
                new WordCursor(value.toArray(from, from + count), 0),
                count,
                new WordCursor(base.toArray(baseFrom, baseFrom + baseCount), 0),
                baseCount);
    }

    private void writeRange(WordCursor value, int count, WordCursor base, int baseCount) {
        if (baseCount == 0) {
            for (int i = 0; i < count; i++) {
                insert(value);
            }
            return;
        }
        values = split(value, count);
        bases = split(base, baseCount);
        int next = 0;
        int nextBase = 0;
        while (next < count && nextBase < baseCount) {
            if (same(next, nextBase)) {
                kept++;
                next++;
                nextBase++;
                continue;
            }
            int shift = shiftAt(next, nextBase);
            if (shift > 0) {
                drop(shift);
                nextBase += shift;
            } else if (shift < 0) {
                insert(values[next++]);
            } else {
                beginEdit(CHANGE, 1, 1);
                writer.write(element, values[next++], bases[nextBase++], packing);
            }
        }
        while (next < count) {
            insert(values[next++]);
        }
        drop(baseCount - nextBase);
    }

    private void insert(WordCursor value) {
        beginEdit(INSERT, 1, 0);
        writer.writeNew(element, value, packing);
    }

    /** The reader stops when it has every element, so what is dropped after that goes without saying. */
    private void drop(int count) {
        if (count > 0 && left > kept) {
            beginEdit(DROP, 0, count);
            out.writeUnsigned(count - 1L);
        }
    }

    private void beginEdit(int kind, int elements, int baseElements) {
        flushKept();
        if (baseLeft > 0) {
            out.writeIndex(kind, KINDS);
        }
        left -= elements;
        baseLeft -= baseElements;
    }

    private void flushKept() {
        if (kept > 0) {
            out.writeIndex(KEEP, KINDS);
            out.writeUnsigned(kept - 1L);
            left -= kept;
            baseLeft -= kept;
            kept = 0;
        }
    }

    /** Returns how many elements the baseline has too many here, or less than 0 for too few; 0 if one just changed. */
    private int shiftAt(int next, int nextBase) {
        if (same(next + 1, nextBase + 1)) {
            return 0;
        }
        for (int shift = 1; shift <= REACH; shift++) {
            if (agree(next, nextBase + shift)) {
                return shift;
            }
            if (agree(next + shift, nextBase)) {
                return -shift;
            }
        }
        int surplus = (bases.length - nextBase) - (values.length - next);
        return surplus > 0 && agree(next, nextBase + surplus) ? surplus : 0;
    }

    /** Two in a row, since one equal element is often chance. */
    private boolean agree(int index, int baseIndex) {
        return same(index, baseIndex)
                && (index + 1 == values.length || baseIndex + 1 == bases.length || same(index + 1, baseIndex + 1));
    }

    private boolean same(int index, int baseIndex) {
        return index < values.length && baseIndex < bases.length && values[index].sameValue(element, bases[baseIndex]);
    }

    private WordCursor[] split(WordCursor list, int count) {
        WordCursor[] elements = new WordCursor[count];
        for (int i = 0; i < count; i++) {
            elements[i] = list.copy();
            list.skip(element);
        }
        return elements;
    }
}
