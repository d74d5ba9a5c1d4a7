package dev.madang.net.internal.wire;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateType;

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

    private final StateType element;
    private final WordCursor[] values;
    private final WordCursor[] bases;

    private ListEdits(StateType element, WordCursor[] values, WordCursor[] bases) {
        this.element = element;
        this.values = values;
        this.bases = bases;
    }

    static void write(
            DeltaWriter writer, BitWriter out, StateType element, WordCursor value, WordCursor base, Packing packing) {
        int count = value.next();
        int baseCount = base.next();
        out.writeUnsigned(count);
        if (baseCount == 0) {
            for (int i = 0; i < count; i++) {
                writer.writeNew(element, value, packing);
            }
        } else {
            new ListEdits(element, split(element, value, count), split(element, base, baseCount))
                    .write(writer, out, packing);
        }
    }

    private void write(DeltaWriter writer, BitWriter out, Packing packing) {
        int next = 0;
        int nextBase = 0;
        while (next < values.length && nextBase < bases.length) {
            int run = 0;
            while (same(next + run, nextBase + run)) {
                run++;
            }
            int shift = run > 0 ? 0 : shiftAt(next, nextBase);
            int edit = run > 0 ? KEEP : shift > 0 ? DROP : shift < 0 ? INSERT : CHANGE;
            out.writeIndex(edit, KINDS);
            if (edit == CHANGE) {
                writer.write(element, values[next++], bases[nextBase++], packing);
            } else if (edit == INSERT) {
                writer.writeNew(element, values[next++], packing);
            } else {
                out.writeUnsigned(run + shift - 1L);
                next += run;
                nextBase += run + shift;
            }
        }
        while (next < values.length) {
            writer.writeNew(element, values[next++], packing);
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

    private static WordCursor[] split(StateType element, WordCursor list, int count) {
        WordCursor[] elements = new WordCursor[count];
        for (int i = 0; i < count; i++) {
            elements[i] = list.copy();
            list.skip(element);
        }
        return elements;
    }
}
