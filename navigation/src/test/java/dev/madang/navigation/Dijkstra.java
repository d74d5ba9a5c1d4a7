package dev.madang.navigation;

import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** The plainest search that there is, to compare with. It counts in 140ths. */
final class Dijkstra {
    static final long NO_WAY = Long.MAX_VALUE;

    private record Visit(int x, int y, long cost) {}

    private final long[][] costs;

    Dijkstra(Grid<Integer> grid, List<Vec2> sources) {
        costs = new long[grid.width()][grid.height()];
        for (long[] column : costs) {
            Arrays.fill(column, NO_WAY);
        }
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingLong(Visit::cost));
        sources.forEach(source -> queue.add(new Visit((int) source.x(), (int) source.y(), 0)));
        while (!queue.isEmpty()) {
            Visit at = queue.remove();
            if (costs[at.x][at.y] == NO_WAY) {
                costs[at.x][at.y] = at.cost;
                for (int x = at.x - 1; x <= at.x + 1; x++) {
                    for (int y = at.y - 1; y <= at.y + 1; y++) {
                        long step = step(grid, at.x, at.y, x, y);
                        if (step != NO_WAY && costs[x][y] == NO_WAY) {
                            queue.add(new Visit(x, y, at.cost + step));
                        }
                    }
                }
            }
        }
    }

    static long step(Grid<Integer> grid, int fromX, int fromY, int toX, int toY) {
        boolean legal = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)) == 1
                && Maps.isOpen(grid, toX, toY)
                && Maps.isOpen(grid, fromX, toY)
                && Maps.isOpen(grid, toX, fromY);
        return legal
                ? (grid.get(fromX, fromY) + grid.get(toX, toY)) * (fromX == toX || fromY == toY ? 70L : 99L)
                : NO_WAY;
    }

    long to(int x, int y) {
        return costs[x][y];
    }

    long to(Vec2 point) {
        return to((int) point.x(), (int) point.y());
    }
}
