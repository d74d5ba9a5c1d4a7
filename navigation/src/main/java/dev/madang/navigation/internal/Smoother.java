package dev.madang.navigation.internal;

import dev.madang.math.Vec2;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Turns a path of steps into a line of few points, by leaving out each point that a clear line, no dearer, can skip. */
public final class Smoother {
    /** Even a point keeps this far from walls, so that no line slips between two that touch at a corner. */
    private static final float MIN_RADIUS = 0.01f;

    /** What a disc may overlap, so that one that fits exactly is not stopped by rounding. */
    private static final double OVERLAP = 0.001;

    /** Keeps rounding from making a line dearer than its own two parts. */
    private static final double SAME_COST = 1 + 1e-12;

    private final CostMap map;
    private final Segments segments;

    /** The first point of the last line that is in an open cell. */
    private int firstOpen;

    public Smoother(CostMap map) {
        this.map = map;
        segments = new Segments(map);
    }

    /** Fills a line that begins at {@code from}, and ends as near to {@code to} as the last corner's cell allows. */
    public void smooth(IntArrayList corners, Vec2 from, Vec2 to, float agentRadius, Polyline line) {
        float radius = Math.max(agentRadius, MIN_RADIUS);
        int last = corners.size() - 1;
        firstOpen = corners.getInt(0) == map.cellAt(from) ? 0 : 1;
        line.clear();
        line.add(from.x(), from.y());
        for (int i = 0; i <= last; i++) {
            // The ends are off their cells' centres. With the centres next to those on offer, the line need not double
            // back.
            if (i == last && i > 0) {
                addCentre(corners.getInt(i), corners.getInt(i - 1), line);
            }
            addCentre(corners.getInt(i), corners.getInt(i), line);
            if (i == 0 && i < last && !areNeighbours(corners.getInt(0), corners.getInt(1))) {
                addCentre(corners.getInt(0), corners.getInt(1), line);
            }
        }
        addEnd(corners.getInt(last), to, radius, line);
        // A point that was needed to reach the next may not be needed to reach the one that was kept in its place.
        skipPoints(line, radius - OVERLAP);
        skipPoints(line, radius - OVERLAP);
    }

    /** Returns the cost of the line that was last smoothed, less any way out of a wall at its start. */
    public double costOf(Polyline line) {
        double cost = 0;
        for (int i = firstOpen + 1; i < line.size(); i++) {
            cost += cost(line, i - 1, i);
        }
        return cost;
    }

    private boolean areNeighbours(int one, int other) {
        return Math.abs(map.x(one) - map.x(other)) <= 1 && Math.abs(map.y(one) - map.y(other)) <= 1;
    }

    /** Adds the centre of the cell that is one step from a cell toward another, or its own if they are the same. */
    private void addCentre(int cell, int toward, Polyline line) {
        int x = map.x(cell), y = map.y(cell);
        line.add(x + Integer.signum(map.x(toward) - x) + 0.5f, y + Integer.signum(map.y(toward) - y) + 0.5f);
    }

    private void addEnd(int cell, Vec2 goal, float radius, Polyline line) {
        int left = map.x(cell), bottom = map.y(cell);
        boolean reached = cell == map.cellAt(goal);
        float insetX = Math.max(left + radius, Math.min(left + 1 - radius, goal.x()));
        float insetY = Math.max(bottom + radius, Math.min(bottom + 1 - radius, goal.y()));
        float x = reached && map.isOpen(goal.x() < insetX ? cell - 1 : cell + 1) ? goal.x() : insetX;
        float y = reached && map.isOpen(goal.y() < insetY ? cell - map.stride : cell + map.stride) ? goal.y() : insetY;
        if (segments.isClear(x, y, x, y, radius - OVERLAP)) {
            line.add(x, y);
        } else {
            line.add(insetX, insetY);
        }
    }

    private void skipPoints(Polyline line, double radius) {
        int kept = firstOpen, last = line.size() - 1;
        for (int i = kept + 1; i < last; i++) {
            if (!canSkip(line, kept, i, radius)) {
                line.copy(i, ++kept);
            }
        }
        if (kept < last) {
            line.copy(last, ++kept);
            line.truncate(kept + 1);
        }
    }

    private boolean canSkip(Polyline line, int from, int point, double radius) {
        int to = point + 1;
        return segments.isClear(line.x(from), line.y(from), line.x(to), line.y(to), radius)
                && (map.isUniform()
                        || cost(line, from, to) <= (cost(line, from, point) + cost(line, point, to)) * SAME_COST);
    }

    private double cost(Polyline line, int from, int to) {
        return segments.cost(line.x(from), line.y(from), line.x(to), line.y(to));
    }
}
