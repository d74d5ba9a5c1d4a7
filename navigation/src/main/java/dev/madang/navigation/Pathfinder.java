package dev.madang.navigation;

import dev.madang.math.Vec2;
import dev.madang.navigation.internal.CostMap;
import dev.madang.navigation.internal.CostReader;
import dev.madang.navigation.internal.JumpSearch;
import dev.madang.navigation.internal.JumpTable;
import dev.madang.navigation.internal.NearestCell;
import dev.madang.navigation.internal.Points;
import dev.madang.navigation.internal.Polyline;
import dev.madang.navigation.internal.RegionGraph;
import dev.madang.navigation.internal.Smoother;
import dev.madang.state.Grid;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Finds the cheapest way between two points of a grid, by steps in eight directions that cut no corner. Points are in cells:
 * cell (x, y) covers x to x + 1, and y to y + 1.
 *
 * <pre>{@code
 * final transient Pathfinder<Tile> paths = new Pathfinder<>(Tile::cost);
 * // ...
 * dungeon.paths.find(dungeon.tiles, transform().xy(), post, RADIUS, path);
 * }</pre>
 *
 * <p>Keep one for each grid in a {@code transient} field, and let actors share it. It remembers what it has worked out and
 * follows the grid's changes, but an answer depends on the present cells and the arguments alone. So it may be used on the
 * server and in prediction, on the world's thread. Once warm it allocates nothing.
 */
public final class Pathfinder<T> {
    private final CostMap map = new CostMap();
    private final CostReader<T> reader;
    private final JumpTable jumps = new JumpTable(map);
    private final RegionGraph regions = new RegionGraph(map);
    private final NearestCell nearest = new NearestCell(map, regions);
    private final JumpSearch search = new JumpSearch(map, jumps, regions);
    private final Smoother smoother = new Smoother(map);
    private final Polyline line = new Polyline();

    /** Creates a pathfinder, which reads a grid when it is first given one. */
    public Pathfinder(CellCost<? super T> cost) {
        reader = new CostReader<>(cost, map);
    }

    /**
     * Fills waypoints with a smoothed path, and tells whether it reaches the goal. The path is the cheapest by steps, made
     * straight wherever that is no dearer and keeps the radius clear of walls. Its end is moved out from a wall by as much as the
     * radius needs. If the goal is cut off, in a wall or outside the grid, it leads to the nearest point that can be reached.
     * A start in a wall or outside first goes to the nearest open cell.
     *
     * @param radius that of the agent, in cells, from 0 to 0.5
     * @throws IllegalArgumentException if the radius is outside that range, or a point is not finite
     */
    public boolean find(Grid<? extends T> grid, Vec2 from, Vec2 to, float radius, Waypoints path) {
        if (!(radius >= 0 && radius <= 0.5f)) {
            throw new IllegalArgumentException("A path's radius is in cells, from 0 to 0.5, but is " + radius
                    + ". For an agent that is wider than a cell, use a grid of larger cells.");
        }
        if (!search(grid, from, to)) {
            path.clear();
            return false;
        }
        smoother.smooth(search.corners(), from, to, radius, line);
        path.set(line, endsAt(to), smoother.costOf(line));
        return path.reachesGoal();
    }

    /**
     * Fills waypoints with the centre of each cell that the cheapest path enters, for a game that moves by whole cells, and
     * tells whether it reaches the goal. Its cost counts from centre to centre. All else is as for {@link #find}.
     */
    public boolean findSteps(Grid<? extends T> grid, Vec2 from, Vec2 to, Waypoints path) {
        if (!search(grid, from, to)) {
            path.clear();
            return false;
        }
        IntArrayList corners = search.corners();
        int start = corners.getInt(0);
        int x = map.x(start), y = map.y(start);
        line.clear();
        line.add(from.x(), from.y());
        if (start != map.cellAt(from) || corners.size() == 1) {
            line.add(x + 0.5f, y + 0.5f);
        }
        for (int i = 1; i < corners.size(); i++) {
            int cornerX = map.x(corners.getInt(i)), cornerY = map.y(corners.getInt(i));
            int stepX = Integer.signum(cornerX - x), stepY = Integer.signum(cornerY - y);
            while (x != cornerX || y != cornerY) {
                x += stepX;
                y += stepY;
                line.append(x + 0.5f, y + 0.5f);
            }
        }
        path.set(line, endsAt(to), (double) search.cost() / CostMap.UNIT);
        return path.reachesGoal();
    }

    /** Returns false if the grid has no open cell. */
    private boolean search(Grid<? extends T> grid, Vec2 from, Vec2 to) {
        Points.checkFinite(from, "A path's start");
        Points.checkFinite(to, "A path's goal");
        if (reader.read(grid)) {
            jumps.update();
            regions.update();
            map.forgetChanges();
        }
        int start = nearest.open(from);
        if (start == CostMap.OUTSIDE) {
            return false;
        }
        search.run(start, nearest.reachable(to, start));
        return true;
    }

    private boolean endsAt(Vec2 goal) {
        return search.corners().topInt() == map.cellAt(goal);
    }
}
