package dev.madang.navigation.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The cost from each cell to the nearest source, by Dijkstra's method, kept right through edits and moving sources. Each
 * cell notes the neighbour that it got its distance from. When that link fails, all that hangs on it is forgotten, and filled
 * in again from its edge. Which of several equal links a cell notes depends on the past, so answers come from the distances alone.
 */
public final class Distances {
    /** The distance of a wall, and of a cell with no source in range. */
    public static final int FAR = Integer.MAX_VALUE;

    private static final int MAX_RANGE = 15_000_000;
    private static final byte NO_LINK = -1, SOURCE = 8, OLD_SOURCE = 9;

    private final CostMap map;
    private final int limit;
    private final BucketQueue queue = new BucketQueue();
    private final IntArrayList sources = new IntArrayList();
    private final IntArrayList forgotten = new IntArrayList();

    /** Cells to spread from again, below their distances, which are too far apart for the ring. */
    private final MinHeap seeds = new MinHeap();

    private int[] distances = {};
    private boolean[] isSeed = {};

    /** The direction of the step by which each cell was reached, going away from its source. */
    private byte[] links = {};

    public Distances(CostMap map, float range) {
        this.map = map;
        limit = (int) ((double) Math.min(range, MAX_RANGE) * CostMap.UNIT);
    }

    public int of(int cell) {
        return distances[cell];
    }

    /** Returns the next cell on a cheapest way from one that is in range and no source; of several, the nearest to the end. */
    public int nextAfter(int cell) {
        int best = cell;
        for (int moves = map.moves(cell); moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves), other = cell + map.offset(direction);
            if (distances[other] < distances[best]
                    && distances[other] + map.stepCost(cell, direction) == distances[cell]) {
                best = other;
            }
        }
        return best;
    }

    /** Follows the map's changes, and takes the present sources. */
    public void update(IntArrayList present) {
        if (map.allChanged) {
            forgetAll();
        } else {
            followEdits();
        }
        for (int i = 0; i < sources.size(); i++) {
            if (links[sources.getInt(i)] == SOURCE) {
                links[sources.getInt(i)] = OLD_SOURCE;
            }
        }
        for (int i = 0; i < present.size(); i++) {
            int cell = present.getInt(i);
            links[cell] = SOURCE;
            if (distances[cell] != 0) {
                distances[cell] = 0;
                seed(cell);
            }
        }
        // A goal that has moved one cell first takes over what is now nearer, which halves what its old cell leaves
        // behind.
        spread();
        for (int i = 0; i < sources.size(); i++) {
            if (links[sources.getInt(i)] == OLD_SOURCE) {
                forgetFrom(sources.getInt(i));
            }
        }
        seedRoundForgotten();
        spread();
        sources.clear();
        sources.addElements(0, present.elements(), 0, present.size());
    }

    private void forgetAll() {
        if (distances.length != map.size()) {
            distances = new int[map.size()];
            links = new byte[map.size()];
            isSeed = new boolean[map.size()];
        }
        Arrays.fill(distances, FAR);
        Arrays.fill(links, NO_LINK);
        sources.clear();
    }

    /** An edit changes only steps between its cell and those round it, or between two of those. */
    private void followEdits() {
        for (int i = 0; i < map.changed.size(); i++) {
            int cell = map.changed.getInt(i);
            forgetIfBroken(cell);
            for (int direction = 0; direction < 8; direction++) {
                forgetIfBroken(cell + map.offset(direction));
            }
        }
        seedRoundForgotten();
        for (int i = 0; i < map.changed.size(); i++) {
            int cell = map.changed.getInt(i);
            seed(cell);
            for (int direction = 0; direction < 8; direction++) {
                seed(cell + map.offset(direction));
            }
        }
    }

    private void forgetIfBroken(int cell) {
        int link = links[cell];
        if (link == NO_LINK || (link == SOURCE && map.isOpen(cell))) {
            return;
        }
        if (link != SOURCE) {
            int before = cell - map.offset(link);
            if ((map.moves(before) & 1 << link) != 0
                    && distances[before] + map.stepCost(before, link) == distances[cell]) {
                return;
            }
        }
        forgetFrom(cell);
    }

    private void forgetFrom(int root) {
        int next = forgotten.size();
        forget(root);
        while (next < forgotten.size()) {
            int cell = forgotten.getInt(next++);
            for (int direction = 0; direction < 8; direction++) {
                if (links[cell + map.offset(direction)] == direction) {
                    forget(cell + map.offset(direction));
                }
            }
        }
    }

    private void forget(int cell) {
        distances[cell] = FAR;
        links[cell] = NO_LINK;
        forgotten.add(cell);
    }

    private void seedRoundForgotten() {
        for (int i = 0; i < forgotten.size(); i++) {
            int cell = forgotten.getInt(i);
            for (int moves = map.moves(cell); moves != 0; moves &= moves - 1) {
                seed(cell + map.offset(Integer.numberOfTrailingZeros(moves)));
            }
        }
        forgotten.clear();
    }

    /** A cell is queued once, but for one that has since become a source. */
    private void seed(int cell) {
        if (distances[cell] != FAR && (!isSeed[cell] || distances[cell] == 0)) {
            isSeed[cell] = true;
            seeds.add((long) distances[cell] << 32 | cell);
        }
    }

    private void spread() {
        for (int bucket = 0; !queue.isEmpty() || !seeds.isEmpty(); bucket++) {
            if (queue.isEmpty()) {
                bucket = bucketOfNextSeed();
            }
            while (!seeds.isEmpty() && bucketOfNextSeed() == bucket) {
                int cell = (int) seeds.remove();
                isSeed[cell] = false;
                queue.add(cell, bucket << BucketQueue.SHIFT);
            }
            for (int cell = queue.remove(bucket); cell != BucketQueue.EMPTY; cell = queue.remove(bucket)) {
                if (distances[cell] >> BucketQueue.SHIFT == bucket) {
                    spreadFrom(cell);
                }
            }
        }
    }

    private int bucketOfNextSeed() {
        return (int) (seeds.peek() >> (32 + BucketQueue.SHIFT));
    }

    private void spreadFrom(int cell) {
        int here = distances[cell];
        for (int moves = map.moves(cell); moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves), other = cell + map.offset(direction);
            int distance = here + map.stepCost(cell, direction);
            if (distance < distances[other] && distance <= limit) {
                distances[other] = distance;
                links[other] = (byte) direction;
                queue.add(other, distance);
            }
        }
    }
}
