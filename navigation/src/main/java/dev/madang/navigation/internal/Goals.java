package dev.madang.navigation.internal;

import dev.madang.math.Vec2;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** A flow field's goals as cells, and its <i>sources</i>: the open cells at which one has arrived. */
public final class Goals {
    private final CostMap map;
    private final IntArrayList cells = new IntArrayList();
    private final IntArrayList sources = new IntArrayList();

    /** It stays set if a goal is refused, since those before it have been taken. */
    private boolean stale;

    public Goals(CostMap map) {
        this.map = map;
    }

    public IntArrayList sources() {
        return sources;
    }

    /** Takes the goals, and tells whether one is in another cell or the map was edited. */
    public boolean read(List<Vec2> goals, boolean edited) {
        if (goals.size() != cells.size()) {
            cells.size(goals.size());
            stale = true;
        }
        for (int i = 0; i < cells.size(); i++) {
            Vec2 goal = goals.get(i);
            int cell = map.cellAt(goal);
            if (cell == CostMap.OUTSIDE) {
                Points.checkFinite(goal, "A flow field's goal");
            }
            stale |= cells.set(i, cell) != cell;
        }
        if (!stale && !edited) {
            return false;
        }
        stale = false;
        sources.clear();
        for (int i = 0; i < cells.size(); i++) {
            addSources(cells.getInt(i));
        }
        return true;
    }

    /** Returns the nearest of the goals that made a cell a source. */
    public Vec2 nearestFrom(int source, List<Vec2> goals, Vec2 point) {
        Vec2 best = point;
        double bestGap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.getInt(i), apart = Math.abs(cell - source);
            if (apart == 0 || (!map.isOpen(cell) && (apart == 1 || apart == map.stride))) {
                Vec2 goal = goals.get(i);
                double gap = Points.squared(goal.x() - point.x(), goal.y() - point.y());
                if (gap < bestGap) {
                    best = goal;
                    bestGap = gap;
                }
            }
        }
        return best;
    }

    private void addSources(int goal) {
        if (map.isOpen(goal)) {
            sources.add(goal);
        } else if (goal != CostMap.OUTSIDE) {
            for (int direction = 0; direction < 8; direction += 2) {
                if (map.isOpen(goal + map.offset(direction))) {
                    sources.add(goal + map.offset(direction));
                }
            }
        }
    }
}
