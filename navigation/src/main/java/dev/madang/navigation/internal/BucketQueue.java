package dev.madang.navigation.internal;

import java.util.Arrays;

/**
 * Cells by their distances, in a ring of buckets. A bucket is narrower than the cheapest step, so no cell in one can improve
 * another in it, and their order does not matter. The ring is longer than the dearest step.
 */
final class BucketQueue {
    static final int SHIFT = 7;
    static final int EMPTY = -1;

    private static final int BUCKETS = 512;

    /** Linked lists of entries, where entry 0 is the end. */
    private final int[] heads = new int[BUCKETS];

    private int[] cells = new int[1024], nexts = new int[1024];
    private int everUsed = 1, firstFree, size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(int cell, int distance) {
        int entry = firstFree;
        if (entry != 0) {
            firstFree = nexts[entry];
        } else {
            entry = everUsed++;
            if (entry == cells.length) {
                cells = Arrays.copyOf(cells, 2 * entry);
                nexts = Arrays.copyOf(nexts, 2 * entry);
            }
        }
        int slot = (distance >> SHIFT) & (BUCKETS - 1);
        cells[entry] = cell;
        nexts[entry] = heads[slot];
        heads[slot] = entry;
        size++;
    }

    /** Takes a cell out of a bucket, or returns {@link #EMPTY}. */
    int remove(int bucket) {
        int slot = bucket & (BUCKETS - 1), entry = heads[slot];
        if (entry == 0) {
            return EMPTY;
        }
        heads[slot] = nexts[entry];
        nexts[entry] = firstFree;
        firstFree = entry;
        size--;
        return cells[entry];
    }
}
