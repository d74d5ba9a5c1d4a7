package dev.madang.physics;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * All that a query found: nearest first, and in order of actor id where that is a tie. Keep one and pass it to each query,
 * which overwrites it and the hits in it. Use it on the world's thread.
 */
public final class Hits extends AbstractList<Hit> implements RandomAccess {
    private Hit[] hits = {};
    private int size;

    public Hits() {}

    @Override
    public Hit get(int index) {
        return hits[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void clear() {
        size = 0;
    }

    Hit append() {
        if (size == hits.length) {
            hits = Arrays.copyOf(hits, 2 * size + 4);
            for (int i = size; i < hits.length; i++) {
                hits[i] = new Hit();
            }
        }
        return hits[size++];
    }

    void order() {
        Sorting.sort(hits, size, Hit::compare);
    }
}
