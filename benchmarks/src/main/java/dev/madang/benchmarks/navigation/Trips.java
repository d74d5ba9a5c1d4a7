package dev.madang.benchmarks.navigation;

import static dev.madang.benchmarks.Row.check;

import dev.madang.math.Vec2;
import dev.madang.state.StateGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;

/** A seeded map, and pairs of connected cells on it with the cost that a plain Dijkstra finds. */
final class Trips {
    /** The engine's own ratio of a straight step to a diagonal one. As whole numbers, the peer's floats add them exactly. */
    static final int STRAIGHT = 70, DIAGONAL = 99;

    private static final int STARTS = 16, GOALS_OF_A_START = 3, NO_WAY = Integer.MAX_VALUE;

    /** The ends are the centres of cells. */
    record Trip(Vec2 from, Vec2 to, int cost) {}

    final StateGrid<Boolean> grid;
    final List<Trip> all = new ArrayList<>();

    private final int side;

    Trips(Layout layout, int side) {
        this.side = side;
        SplittableRandom random = new SplittableRandom(1);
        grid = layout.generate(side, random);
        while (all.size() < STARTS * GOALS_OF_A_START) {
            int start = random.nextInt(side * side);
            int[] costs = dijkstra(start);
            // A start in a wall or a small pocket would make for no work.
            if (Arrays.stream(costs).filter(cost -> cost != NO_WAY).count() > costs.length / 10) {
                random.ints(0, costs.length)
                        .filter(goal -> goal != start && costs[goal] != NO_WAY)
                        .limit(GOALS_OF_A_START)
                        .forEach(goal -> all.add(new Trip(centre(start), centre(goal), costs[goal])));
            }
        }
    }

    /** Returns what a step costs, or 0 if it is too long, meets a wall or cuts a corner. */
    int stepCost(int x, int y, int toX, int toY) {
        boolean legal = Math.max(Math.abs(toX - x), Math.abs(toY - y)) == 1
                && grid.contains(toX, toY)
                && grid.get(x, y)
                && grid.get(toX, toY)
                && grid.get(x, toY)
                && grid.get(toX, y);
        return !legal ? 0 : x == toX || y == toY ? STRAIGHT : DIAGONAL;
    }

    /** Fails unless the cells after a trip's start are legal steps that end at its goal, for the least cost. */
    void checkSteps(Trip trip, List<Vec2> steps) {
        Vec2 at = trip.from;
        int cost = 0;
        for (Vec2 next : steps) {
            int step = stepCost((int) at.x(), (int) at.y(), (int) next.x(), (int) next.y());
            check(step > 0, "there is no step from " + at + " to " + next);
            cost += step;
            at = next;
        }
        check(at.equals(trip.to) && cost == trip.cost, trip + " ended at " + at + " for " + cost);
    }

    private Vec2 centre(int cell) {
        int x = cell % side, y = cell / side;
        return new Vec2(x + 0.5f, y + 0.5f);
    }

    private int[] dijkstra(int start) {
        int[] costs = new int[side * side];
        Arrays.fill(costs, NO_WAY);
        costs[start] = 0;
        PriorityQueue<Long> queue = new PriorityQueue<>(List.of((long) start));
        while (!queue.isEmpty()) {
            int cell = queue.remove().intValue(), x = cell % side, y = cell / side;
            for (int near = 0; near < 9; near++) {
                int toX = x + near % 3 - 1, toY = y + near / 3 - 1, step = stepCost(x, y, toX, toY);
                if (step > 0 && costs[cell] + step < costs[toY * side + toX]) {
                    costs[toY * side + toX] = costs[cell] + step;
                    queue.add((long) (costs[cell] + step) << 32 | (toY * side + toX));
                }
            }
        }
        return costs;
    }
}
