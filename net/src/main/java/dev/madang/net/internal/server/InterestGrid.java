package dev.madang.net.internal.server;

import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/** The actors with one radius of interest, in cubes of that size. */
final class InterestGrid {
    private static final int BITS = 21;

    final float radius;
    private final Long2ObjectOpenHashMap<Cell> cells = new Long2ObjectOpenHashMap<>();
    private final List<Cell> withShifted = new ArrayList<>();

    /**
     * The actors in one cube. It has a copy of each one's place and number, so that a search visits only the actors that it
     * finds. Those that have shifted since the last snapshot come first.
     */
    static final class Cell {
        private final long key;
        private NetActor[] actors = new NetActor[4];
        private long[] numbers = new long[4];
        private float[] places = new float[3 * 4];
        private int size;
        private int shifted;

        private Cell(long key) {
            this.key = key;
        }

        private void add(NetActor actor) {
            if (size == actors.length) {
                actors = Arrays.copyOf(actors, 2 * size);
                numbers = Arrays.copyOf(numbers, 2 * size);
                places = Arrays.copyOf(places, 3 * 2 * size);
            }
            actor.cell = this;
            put(size++, actor);
        }

        @SuppressWarnings("NullAway") // The places past the size hold no actor.
        private void remove(NetActor actor) {
            if (actor.indexInCell < shifted) {
                swap(actor, --shifted);
            }
            swap(actor, --size);
            actors[size] = null;
            actor.cell = null;
        }

        private void swap(NetActor actor, int index) {
            if (index != actor.indexInCell) {
                put(actor.indexInCell, actors[index]);
                put(index, actor);
            }
        }

        private void put(int index, NetActor actor) {
            actors[index] = actor;
            numbers[index] = actor.number;
            actor.indexInCell = index;
            copyPlace(actor);
        }

        private void copyPlace(NetActor actor) {
            places[3 * actor.indexInCell] = actor.x;
            places[3 * actor.indexInCell + 1] = actor.y;
            places[3 * actor.indexInCell + 2] = actor.z;
        }

        private double distanceSquared(int index, Vec3 point) {
            return InterestGrid.distanceSquared(places[3 * index], places[3 * index + 1], places[3 * index + 2], point);
        }
    }

    InterestGrid(float radius) {
        this.radius = radius;
    }

    static double distanceSquared(float x, float y, float z, Vec3 point) {
        double dx = x - point.x();
        double dy = y - point.y();
        double dz = z - point.z();
        return dx * dx + dy * dy + dz * dz;
    }

    /** Files an actor under its place, and counts it as shifted until {@link #finishSnapshot}. */
    void place(NetActor actor) {
        long key = key(index(actor.x), index(actor.y), index(actor.z));
        Cell cell = actor.cell;
        if (cell == null || cell.key != key) {
            remove(actor);
            cell = cells.computeIfAbsent(key, empty -> new Cell(key));
            cell.add(actor);
        }
        cell.copyPlace(actor);
        if (cell.shifted == 0) {
            withShifted.add(cell);
        }
        if (actor.indexInCell >= cell.shifted) {
            cell.swap(actor, cell.shifted++);
        }
    }

    void remove(NetActor actor) {
        Cell cell = actor.cell;
        if (cell != null) {
            cell.remove(actor);
            if (cell.size == 0) {
                cells.remove(cell.key);
            }
        }
    }

    void finishSnapshot() {
        withShifted.forEach(cell -> cell.shifted = 0);
        withShifted.clear();
    }

    /** Visits the actors within the radius of a point, but for those whose numbers are known. */
    void findNew(Vec3 point, boolean onlyShifted, LongPredicate known, Consumer<NetActor> visitor) {
        if (onlyShifted && withShifted.isEmpty()) {
            return;
        }
        double reachSquared = (double) radius * radius;
        long x = index(point.x());
        long y = index(point.y());
        long z = index(point.z());
        for (int cube = 0; cube < 27; cube++) {
            Cell cell = cells.get(key(x + cube % 3 - 1, y + cube / 3 % 3 - 1, z + cube / 9 - 1));
            int count = cell == null ? 0 : onlyShifted ? cell.shifted : cell.size;
            for (int i = 0; cell != null && i < count; i++) {
                if (cell.distanceSquared(i, point) <= reachSquared && !known.test(cell.numbers[i])) {
                    visitor.accept(cell.actors[i]);
                }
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
