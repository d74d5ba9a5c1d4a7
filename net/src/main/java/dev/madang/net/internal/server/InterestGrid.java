package dev.madang.net.internal.server;

import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/** The actors with one radius of interest, in cubes of that size. */
final class InterestGrid {
    static final long NOWHERE = -1;

    private static final int BITS = 21;

    final float radius;
    private final Long2ObjectOpenHashMap<Set<NetActor>> cells = new Long2ObjectOpenHashMap<>();

    InterestGrid(float radius) {
        this.radius = radius;
    }

    void place(NetActor actor) {
        long cell = key(index(actor.x), index(actor.y), index(actor.z));
        if (cell != actor.cell) {
            remove(actor);
            actor.cell = cell;
            cells.computeIfAbsent(cell, empty -> new LinkedHashSet<>(4)).add(actor);
        }
    }

    void remove(NetActor actor) {
        Set<NetActor> cell = cells.get(actor.cell);
        if (cell != null && cell.remove(actor) && cell.isEmpty()) {
            cells.remove(actor.cell);
        }
        actor.cell = NOWHERE;
    }

    /** Visits the actors within the radius of a point, and some beyond it. */
    void around(Vec3 point, Consumer<NetActor> visitor) {
        for (int cube = 0; cube < 27; cube++) {
            Set<NetActor> cell = cells.get(key(
                    index(point.x()) + cube % 3 - 1,
                    index(point.y()) + cube / 3 % 3 - 1,
                    index(point.z()) + cube / 9 - 1));
            if (cell != null) {
                cell.forEach(visitor);
            }
        }
    }

    private long index(float coordinate) {
        return (long) Math.floor(coordinate / (double) radius);
    }

    /** Cubes a million apart share a key, which costs only a look at them. */
    private static long key(long x, long y, long z) {
        long mask = (1L << BITS) - 1;
        return ((x & mask) << (2 * BITS)) | ((y & mask) << BITS) | (z & mask);
    }
}
