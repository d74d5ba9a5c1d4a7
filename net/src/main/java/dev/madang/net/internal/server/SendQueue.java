package dev.madang.net.internal.server;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Rows of {@link KnownActors} by rising actor number, which is the order of a packet. */
final class SendQueue {
    /** A key is a number above a row, so keys sort as numbers do. That leaves room for half a million million actors. */
    private static final int ROW_BITS = 24;

    private long[] keys = new long[16];
    private int size;
    private long[] added = new long[16];
    private int addedCount;

    /** Adds a row for the next {@link #admit}. It does no harm if the row is in the queue already. */
    void add(long number, int row) {
        if (addedCount == added.length) {
            added = Arrays.copyOf(added, 2 * addedCount);
        }
        added[addedCount++] = number << ROW_BITS | row;
    }

    /** Lists its rows, with those that have been added, in no order. */
    void listRows(IntArrayList out) {
        out.size(size + addedCount);
        int[] rows = out.elements();
        for (int i = 0; i < size; i++) {
            rows[i] = rowOf(keys[i]);
        }
        for (int i = 0; i < addedCount; i++) {
            rows[size + i] = rowOf(added[i]);
        }
    }

    /** Visits the rows that have been added, and puts them in their places. */
    void admit(IntConsumer visitor) {
        for (int i = 0; i < addedCount; i++) {
            visitor.accept(rowOf(added[i]));
        }
        Arrays.sort(added, 0, addedCount);
        if (size + addedCount > keys.length) {
            keys = Arrays.copyOf(keys, 2 * (size + addedCount));
        }
        // A merge from the back needs no second array.
        int old = size;
        for (int left = addedCount; left > 0; left--) {
            long key = added[left - 1];
            for (; old > 0 && keys[old - 1] > key; old--) {
                keys[old + left - 1] = keys[old - 1];
            }
            keys[old + left - 1] = key;
        }
        size += addedCount;
        addedCount = 0;
    }

    /** Asks of each row once, in order, whether it stays. */
    void retain(IntPredicate stays) {
        int kept = 0;
        long previous = -1;
        for (int i = 0; i < size; i++) {
            long key = keys[i];
            if (key != previous && stays.test(rowOf(key))) {
                keys[kept++] = key;
            }
            previous = key;
        }
        size = kept;
    }

    void clear() {
        size = 0;
        addedCount = 0;
    }

    private static int rowOf(long key) {
        return (int) key & ((1 << ROW_BITS) - 1);
    }
}
