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
    /** A search is under three cubes wide, so it reaches this many past its first. Far out, rounding may claim more. */
    private static final int MOST_SPAN = 3;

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

        private void find(int count, Ball inside, Ball outside, LongPredicate test, Consumer<NetActor> visitor) {
            for (int i = 0; i < count; i++) {
                if (isIn(i, inside) && !isIn(i, outside) && test.test(numbers[i])) {
                    visitor.accept(actors[i]);
                }
            }
        }

        private boolean isIn(int index, Ball ball) {
            return ball.contains(places[3 * index], places[3 * index + 1], places[3 * index + 2]);
        }
    }

    InterestGrid(float radius) {
        this.radius = radius;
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

    /** Visits the actors in a ball that have shifted, and whose numbers pass a test. */
    void findShifted(Ball inside, LongPredicate test, Consumer<NetActor> visitor) {
        if (!withShifted.isEmpty()) {
            forEachCell(inside, cell -> cell.find(cell.shifted, inside, Ball.EMPTY, test, visitor));
        }
    }

    /** Visits the actors that are in one ball and not in another, and whose numbers pass a test. */
    void find(Ball inside, Ball outside, LongPredicate test, Consumer<NetActor> visitor) {
        forEachCell(inside, cell -> cell.find(cell.size, inside, outside, test, visitor));
    }

    private void forEachCell(Ball ball, Consumer<Cell> visitor) {
        Vec3 centre = ball.centre();
        long x = index(centre.x() - ball.radius());
        long y = index(centre.y() - ball.radius());
        long z = index(centre.z() - ball.radius());
        long xSpan = index(centre.x() + ball.radius()) - x;
        long ySpan = index(centre.y() + ball.radius()) - y;
        long zSpan = index(centre.z() + ball.radius()) - z;
        for (int i = 0; i <= Math.min(xSpan, MOST_SPAN); i++) {
            for (int j = 0; j <= Math.min(ySpan, MOST_SPAN); j++) {
                for (int k = 0; k <= Math.min(zSpan, MOST_SPAN); k++) {
                    Cell cell = cells.get(key(x + i, y + j, z + k));
                    if (cell != null) {
                        visitor.accept(cell);
                    }
                }
            }
        }
    }

    private long index(double coordinate) {
        return (long) Math.floor(coordinate / radius);
    }

    /** Cubes a million apart share a key, which costs only a look at them. */
    private static long key(long x, long y, long z) {
        long mask = (1L << BITS) - 1;
        return ((x & mask) << (2 * BITS)) | ((y & mask) << BITS) | (z & mask);
    }
}
