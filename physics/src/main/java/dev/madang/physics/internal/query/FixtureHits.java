package dev.madang.physics.internal.query;

import dev.madang.physics.internal.index.Sorting;
import java.util.Arrays;
import java.util.Objects;

/** A list of hits that keeps its objects, so that a warm query allocates nothing. */
public final class FixtureHits {
    private FixtureHit[] hits = {};
    private int size;

    public FixtureHit get(int index) {
        return hits[Objects.checkIndex(index, size)];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    FixtureHit append() {
        if (size == hits.length) {
            hits = Arrays.copyOf(hits, 2 * size + 4);
            for (int i = size; i < hits.length; i++) {
                hits[i] = new FixtureHit();
            }
        }
        return hits[size++];
    }

    void order() {
        Sorting.sort(hits, size, FixtureHit::compare);
    }
}
