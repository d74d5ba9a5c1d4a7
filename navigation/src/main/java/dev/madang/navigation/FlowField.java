package dev.madang.navigation;

import dev.madang.math.Vec2;
import dev.madang.navigation.internal.CostMap;
import dev.madang.navigation.internal.CostReader;
import dev.madang.navigation.internal.Distances;
import dev.madang.navigation.internal.Goals;
import dev.madang.navigation.internal.Headings;
import dev.madang.navigation.internal.Points;
import dev.madang.state.Grid;
import java.util.List;

/**
 * Knows the way from every cell to the nearest of some goals, so that a horde pays for one search. Points are in cells, and
 * the steps are those of a {@link Pathfinder}. A goal in a wall is reached from the open cells at its four sides.
 *
 * <pre>{@code
 * final transient FlowField<Tile> chase = new FlowField<>(Tile::cost, 40);
 * // ...
 * Vec2 heading = dungeon.chase.direction(dungeon.tiles, dungeon.prey, here);
 * }</pre>
 *
 * <p>Keep one for each set of goals in a {@code transient} field, and let actors share it. While the goals stay in their cells
 * and the grid is the same, a call is a look-up; otherwise it first repairs the part that has changed. An answer depends on
 * the present cells and the arguments alone. So it may be used on the server and in prediction, on the world's thread. Once
 * warm it allocates nothing.
 */
public final class FlowField<T> {
    private final CostMap map = new CostMap();
    private final CostReader<T> reader;
    private final Goals goals = new Goals(map);
    private final Distances distances;

    /** Creates a field with the greatest range, which is a cost of 15 million. */
    public FlowField(CellCost<? super T> cost) {
        this(cost, Float.POSITIVE_INFINITY);
    }

    /**
     * Creates a field that ends where the way to every goal costs more than a range, which is in cells if each costs 1. The
     * work for a goal that moves grows with the area in range.
     *
     * @throws IllegalArgumentException if the range is negative or not a number
     */
    public FlowField(CellCost<? super T> cost, float range) {
        if (!(range >= 0)) {
            throw new IllegalArgumentException("A flow field's range must be 0 or more, but is " + range);
        }
        reader = new CostReader<>(cost, map);
        distances = new Distances(map, range);
    }

    /**
     * Returns the unit vector to follow from a point, to within 2 degrees. It aims at the centre of the next cell, and in a goal's
     * cell at the goal. From a wall it leads to an open cell at its side. It is zero on a goal, and where none is in range.
     *
     * @throws IllegalArgumentException if the point or a goal is not finite
     */
    public Vec2 direction(Grid<? extends T> grid, List<Vec2> goals, Vec2 point) {
        int cell = openCell(grid, goals, point);
        if (distances.of(cell) == Distances.FAR) {
            return Vec2.ZERO;
        }
        if (cell == map.cellAt(point)) {
            if (distances.of(cell) == 0) {
                Vec2 goal = this.goals.nearestFrom(cell, goals, point);
                return Headings.of(goal.x() - point.x(), goal.y() - point.y());
            }
            cell = distances.nextAfter(cell);
        }
        return Headings.of(map.x(cell) + 0.5f - point.x(), map.y(cell) + 0.5f - point.y());
    }

    /**
     * Returns the cost of the way from a point's cell to the nearest goal's, centre to centre, or infinity if none is in range.
     * A point in a wall counts as in the open cell at its side to which {@link #direction} leads.
     *
     * @throws IllegalArgumentException if the point or a goal is not finite
     */
    public float distance(Grid<? extends T> grid, List<Vec2> goals, Vec2 point) {
        int distance = distances.of(openCell(grid, goals, point));
        return distance == Distances.FAR ? Float.POSITIVE_INFINITY : (float) ((double) distance / CostMap.UNIT);
    }

    /** Brings the field up to date, and returns the point's cell, or for a wall the nearest side that has a way. */
    private int openCell(Grid<? extends T> grid, List<Vec2> points, Vec2 point) {
        Points.checkFinite(point, "A flow field's point");
        boolean edited = reader.read(grid);
        if (goals.read(points, edited)) {
            distances.update(goals.sources());
            map.forgetChanges();
        }
        int cell = map.cellAt(point);
        if (cell == CostMap.OUTSIDE || map.isOpen(cell)) {
            return cell;
        }
        int best = cell;
        double bestGap = Double.POSITIVE_INFINITY;
        for (int direction = 0; direction < 8; direction += 2) {
            int side = cell + map.offset(direction);
            double gap = Points.squared(map.x(side) + 0.5 - point.x(), map.y(side) + 0.5 - point.y());
            if (distances.of(side) != Distances.FAR && gap < bestGap) {
                best = side;
                bestGap = gap;
            }
        }
        return best;
    }
}
