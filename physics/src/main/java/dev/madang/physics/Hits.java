package dev.madang.physics;

import dev.madang.physics.internal.query.FixtureHit;
import dev.madang.physics.internal.query.FixtureHits;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/**
 * All that a query found: nearest first, and in order of actor id where that is a tie. Keep one and pass it to each query,
 * which overwrites it and the hits in it. Use it on the world's thread.
 */
public final class Hits extends AbstractList<Hit> implements RandomAccess {
    final FixtureHits results = new FixtureHits();
    private final List<Hit> hits = new ArrayList<>();

    /** Creates an empty list, which grows to what its queries need and then allocates no more. */
    public Hits() {}

    @Override
    public Hit get(int index) {
        FixtureHit result = results.get(index);
        while (hits.size() <= index) {
            hits.add(new Hit());
        }
        Hit hit = hits.get(index);
        hit.result = result;
        return hit;
    }

    @Override
    public int size() {
        return results.size();
    }

    @Override
    public void clear() {
        results.clear();
    }
}
