package dev.madang.navigation.internal;

import dev.madang.math.Vec2;

/** Finds the open cell whose centre is nearest to a point, by looking at chunks in rings round it. */
public final class NearestCell {
    private static final int ANY_ISLAND = -1;

    private final CostMap map;
    private final RegionGraph regions;
    private final Chunks chunks;

    private double pointX, pointY;
    private int island, origin;
    private int best;
    private double bestGap;

    public NearestCell(CostMap map, RegionGraph regions) {
        this.map = map;
        this.regions = regions;
        chunks = regions.chunks;
    }

    /** Returns {@link CostMap#OUTSIDE} if no cell is open. */
    public int open(Vec2 point) {
        return find(point, ANY_ISLAND, CostMap.OUTSIDE);
    }

    /** Looks only at what can be reached from an open cell. Of equally near cells, it takes the one that is nearer to that. */
    public int reachable(Vec2 point, int from) {
        return find(point, regions.islandOf(from), from);
    }

    private int find(Vec2 point, int island, int origin) {
        int own = map.cellAt(point);
        if (map.isOpen(own) && (island == ANY_ISLAND || regions.islandOf(own) == island)) {
            return own;
        }
        this.island = island;
        this.origin = origin;
        pointX = point.x();
        pointY = point.y();
        best = CostMap.OUTSIDE;
        bestGap = Double.POSITIVE_INFINITY;
        int column = Math.max(0, Math.min(map.width - 1, (int) pointX)) >> Chunks.SHIFT;
        int row = Math.max(0, Math.min(map.height - 1, (int) pointY)) >> Chunks.SHIFT;
        int rings = Math.max(chunks.columns, chunks.rows);
        for (int ring = 0; ring < rings && (ring - 1) * Chunks.SIDE <= Math.sqrt(bestGap); ring++) {
            for (int y = Math.max(0, row - ring); y <= Math.min(chunks.rows - 1, row + ring); y++) {
                int step = Math.abs(y - row) == ring ? 1 : 2 * ring;
                for (int x = column - ring; x <= column + ring; x += step) {
                    if (x >= 0 && x < chunks.columns) {
                        lookIn(x << Chunks.SHIFT, y << Chunks.SHIFT);
                    }
                }
            }
        }
        return best;
    }

    private void lookIn(int left, int bottom) {
        int chunk = chunks.chunkAt(left, bottom);
        double least = Points.squared(
                Points.gap(pointX, left, left + Chunks.SIDE), Points.gap(pointY, bottom, bottom + Chunks.SIDE));
        if (least > bestGap || !hasCandidates(chunk)) {
            return;
        }
        for (int y = bottom; y < Math.min(map.height, bottom + Chunks.SIDE); y++) {
            for (int x = left; x < Math.min(map.width, left + Chunks.SIDE); x++) {
                int cell = map.cell(x, y);
                double gap = Points.squared(x + 0.5 - pointX, y + 0.5 - pointY);
                if (gap <= bestGap
                        && map.isOpen(cell)
                        && isCandidate(chunk, chunks.label(cell))
                        && (gap < bestGap || gapToOrigin(cell) < gapToOrigin(best))) {
                    best = cell;
                    bestGap = gap;
                }
            }
        }
    }

    private boolean hasCandidates(int chunk) {
        for (int label = 0; label < chunks.regionCount(chunk); label++) {
            if (isCandidate(chunk, label)) {
                return true;
            }
        }
        return false;
    }

    private boolean isCandidate(int chunk, int label) {
        return island == ANY_ISLAND || regions.islandOf(chunk, label) == island;
    }

    private double gapToOrigin(int cell) {
        return Points.squared(map.x(cell) - map.x(origin), map.y(cell) - map.y(origin));
    }
}
