package dev.madang.navigation.internal;

import static dev.madang.navigation.internal.CostMap.DIAGONAL;
import static dev.madang.navigation.internal.CostMap.STRAIGHT;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Jump point search. Among paths of equal cost it tries only those that go diagonally first, so it queues a cell only where
 * such a path may turn. Where costs differ that is every cell, and the search is plain A*.
 */
public final class JumpSearch {
    /** A key in the queue is an estimate above a node's number, inverted so that the newest wins a tie. */
    private static final int NODE_BITS = 24, NODE_MASK = (1 << NODE_BITS) - 1;

    private final CostMap map;
    private final JumpTable jumps;
    private final RegionGraph regions;
    private final MinHeap open = new MinHeap();
    private final IntArrayList corners = new IntArrayList();

    /** By cell. It is never cleared: an entry counts only if that node names the cell in turn. */
    private int[] nodeOfCell = {};

    private int nodeCount;
    private int[] cells = new int[1024], parents = new int[1024];
    private long[] costs = new long[1024];

    /** The directions that each node has yet to try. */
    private byte[] untried = new byte[1024];

    private int goal, goalX, goalY;
    private long cost;

    public JumpSearch(CostMap map, JumpTable jumps, RegionGraph regions) {
        this.map = map;
        this.jumps = jumps;
        this.regions = regions;
    }

    /** Returns the last path's start, the cells at which it turns, and its end. */
    public IntArrayList corners() {
        return corners;
    }

    public long cost() {
        return cost;
    }

    /** The goal must be reachable. */
    public void run(int start, int goal) {
        if (nodeOfCell.length != map.size()) {
            nodeOfCell = new int[map.size()];
        }
        this.goal = goal;
        goalX = map.x(goal);
        goalY = map.y(goal);
        nodeCount = 0;
        open.clear();
        regions.confineTo(start, goal);
        jumps.stopAt(goal);

        offer(start, map.x(start), map.y(start), 0, -1, map.moves(start));
        int node = takeBest();
        while (cells[node] != goal) {
            expand(node);
            node = takeBest();
        }

        jumps.refresh(goal);
        cost = costs[node];
        traceBack(node);
    }

    private int takeBest() {
        if (open.isEmpty()) {
            throw new IllegalStateException("The search ran out before a goal that is connected to its start");
        }
        return ~(int) open.remove() & NODE_MASK;
    }

    private void expand(int node) {
        int directions = untried[node] & 0xFF;
        untried[node] = 0;
        int cell = cells[node], x = map.x(cell), y = map.y(cell);
        for (; directions != 0; directions &= directions - 1) {
            int direction = Integer.numberOfTrailingZeros(directions);
            if ((direction & 1) == 0) {
                runStraight(cell, x, y, direction, costs[node], node);
            } else {
                runDiagonally(cell, x, y, direction, node);
            }
        }
    }

    private void runStraight(int from, int x, int y, int direction, long costSoFar, int parent) {
        int steps = jumps.run(from, jumps.transposed(x, y), direction);
        int stop = from + steps * map.offset(direction);
        int moves = map.moves(stop);
        if (moves != 0) {
            // A run of more than one step is over cells of one cost.
            offer(
                    stop,
                    x + steps * CostMap.stepX(direction),
                    y + steps * CostMap.stepY(direction),
                    costSoFar + (long) steps * STRAIGHT * (map.cost(from) + map.cost(stop)),
                    parent,
                    jumps.isMixed(stop) ? moves : JumpTable.turns(moves, direction) | (moves & 1 << direction));
        }
    }

    /** What the straight runs to its sides find becomes a child of the node, so the cells on the diagonal are not queued. */
    private void runDiagonally(int from, int fromX, int fromY, int direction, int node) {
        int cell = from, x = fromX, y = fromY;
        long costSoFar = costs[node];
        do {
            costSoFar += map.stepCost(cell, direction);
            cell += map.offset(direction);
            x += CostMap.stepX(direction);
            y += CostMap.stepY(direction);
            if (cell == goal || jumps.isMixed(cell)) {
                offer(cell, x, y, costSoFar, node, map.moves(cell));
                return;
            }
            runStraight(cell, x, y, direction - 1, costSoFar, node);
            runStraight(cell, x, y, (direction + 1) & 7, costSoFar, node);
        } while ((map.moves(cell) & 1 << direction) != 0);
    }

    private void offer(int cell, int x, int y, long costSoFar, int parent, int directions) {
        int node = nodeOfCell[cell];
        if (node < nodeCount && cells[node] == cell) {
            if (costs[node] <= costSoFar) {
                return;
            }
        } else if (regions.allows(cell, x, y)) {
            node = addNode(cell);
        } else {
            return;
        }
        costs[node] = costSoFar;
        parents[node] = parent;
        untried[node] = (byte) directions;
        int dx = Math.abs(goalX - x), dy = Math.abs(goalY - y);
        long steps = (long) STRAIGHT * Math.max(dx, dy) + (long) (DIAGONAL - STRAIGHT) * Math.min(dx, dy);
        open.add((costSoFar + 2 * steps * map.cheapest()) << NODE_BITS | (~node & NODE_MASK));
    }

    private int addNode(int cell) {
        if (nodeCount == cells.length) {
            cells = Arrays.copyOf(cells, 2 * nodeCount);
            parents = Arrays.copyOf(parents, 2 * nodeCount);
            costs = Arrays.copyOf(costs, 2 * nodeCount);
            untried = Arrays.copyOf(untried, 2 * nodeCount);
        }
        cells[nodeCount] = cell;
        nodeOfCell[cell] = nodeCount;
        return nodeCount++;
    }

    private void traceBack(int last) {
        corners.clear();
        int lastStep = 0;
        for (int node = last; parents[node] >= 0; node = parents[node]) {
            int cell = cells[node], parent = cells[parents[node]];
            int dx = map.x(cell) - map.x(parent), dy = map.y(cell) - map.y(parent);
            int diagonalStep = Integer.signum(dy) * map.stride + Integer.signum(dx);
            int bend = parent + diagonalStep * Math.min(Math.abs(dx), Math.abs(dy));
            if (bend != cell) {
                int step = Math.abs(dx) > Math.abs(dy) ? Integer.signum(dx) : Integer.signum(dy) * map.stride;
                lastStep = addIfTurning(cell, step, lastStep);
            }
            if (bend != parent) {
                lastStep = addIfTurning(bend, diagonalStep, lastStep);
            }
        }
        corners.add(cells[0]);
        for (int low = 0, high = corners.size() - 1; low < high; low++, high--) {
            corners.set(low, corners.set(high, corners.getInt(low)));
        }
    }

    private int addIfTurning(int cell, int stepInto, int stepOut) {
        if (stepInto != stepOut) {
            corners.add(cell);
        }
        return stepInto;
    }
}
