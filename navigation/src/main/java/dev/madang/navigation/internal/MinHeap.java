package dev.madang.navigation.internal;

import java.util.Arrays;

/** A queue that gives its least number first. */
final class MinHeap {
    private long[] keys = new long[1024];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    long peek() {
        return keys[0];
    }

    void add(long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
        }
        raise(size++, key);
    }

    long remove() {
        long least = keys[0];
        int hole = 0;
        size--;
        // The last key nearly always belongs at the bottom, so the hole sinks all the way, with no branch to
        // mispredict.
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += (int) ((keys[child + 1] - keys[child]) >>> 63);
            keys[hole] = keys[child];
            hole = child;
        }
        if (hole < size) {
            raise(hole, keys[size]);
        }
        return least;
    }

    private void raise(int from, long key) {
        int hole = from;
        while (hole > 0 && keys[(hole - 1) >> 1] > key) {
            keys[hole] = keys[(hole - 1) >> 1];
            hole = (hole - 1) >> 1;
        }
        keys[hole] = key;
    }
}
