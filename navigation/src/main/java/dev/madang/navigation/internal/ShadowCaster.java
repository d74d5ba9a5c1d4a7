package dev.madang.navigation.internal;

import dev.madang.state.Grid;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.Predicate;

/**
 * Finds a field of view, an eighth of a turn at a time. It carries <i>beams</i> outward from the eye's centre, and opaque squares
 * narrow and split them. A beam lies between two slopes from 0 to 1, which are exact fractions.
 */
public final class ShadowCaster<T> {
    private final Predicate<? super T> isOpaque;

    /** Five numbers each: the depth that it has come to, and the rise and run of its low and its high edge. */
    private final IntArrayList beams = new IntArrayList();

    /** Cells, row by row. A visitor may cast again, which adds its own after these and takes them off. */
    private final IntArrayList seen = new IntArrayList();

    private long[] isSeen = {};
    private int width, eyeX, eyeY;
    private double rangeSquared;

    /** The steps on the grid for one cell deeper, and for one to the side. */
    private int deepX, deepY, sideX, sideY;

    public ShadowCaster(Predicate<? super T> isOpaque) {
        this.isOpaque = isOpaque;
    }

    public void cast(Grid<? extends T> grid, int x, int y, float range, Grid.CellVisitor visitor) {
        int first = seen.size(), columns = grid.width();
        try {
            collect(grid, x, y, range);
            for (int i = first; i < seen.size(); i++) {
                visitor.visit(seen.getInt(i) % columns, seen.getInt(i) / columns);
            }
        } finally {
            seen.size(first);
        }
    }

    private void collect(Grid<? extends T> grid, int x, int y, float range) {
        width = grid.width();
        eyeX = x;
        eyeY = y;
        rangeSquared = (double) range * range;
        int words = Math.multiplyExact(width, grid.height()) / 64 + 1, first = seen.size();
        if (isSeen.length < words) {
            isSeen = new long[words];
        }
        beams.clear();
        try {
            see(x, y);
            for (int octant = 0; octant < 8; octant++) {
                int deep = octant & 6, side = (deep + ((octant & 1) == 0 ? 2 : 6)) & 7;
                deepX = CostMap.stepX(deep);
                deepY = CostMap.stepY(deep);
                sideX = CostMap.stepX(side);
                sideY = CostMap.stepY(side);
                addBeam(1, 0, 1, 1, 1);
                while (!beams.isEmpty()) {
                    advanceBeam(grid);
                }
            }
        } finally {
            for (int i = first; i < seen.size(); i++) {
                isSeen[seen.getInt(i) >> 6] = 0;
            }
        }
    }

    /** The cell at a depth d and a side s covers the slopes from (2s - 1) ÷ (2d + 1) to (2s + 1) ÷ (2d - 1). */
    private void advanceBeam(Grid<? extends T> grid) {
        long highRun = beams.popInt(), highRise = beams.popInt(), lowRun = beams.popInt(), lowRise = beams.popInt();
        int depth = beams.popInt();
        long near = 2L * depth - 1, far = 2L * depth + 1;
        int side = (int) ((lowRise * near + lowRun) / (2 * lowRun));
        for (; side <= depth && (2L * side - 1) * highRun < highRise * far; side++) {
            int x = eyeX + depth * deepX + side * sideX, y = eyeY + depth * deepY + side * sideY;
            // All that a cell out of range or outside the grid could hide is so too.
            boolean within = Points.squared(depth, side) <= rangeSquared && grid.contains(x, y);
            if (within && !isOpaque.test(grid.get(x, y))) {
                if (lowRise * highRun < highRise * lowRun
                        && lowRise * depth <= side * lowRun
                        && side * highRun <= highRise * depth) {
                    see(x, y);
                }
                continue;
            }
            // A beam that has just closed still shows the wall that it touches, which is the corner of a room.
            if (within && lowRise * highRun <= highRise * lowRun) {
                see(x, y);
            }
            addBeam(depth + 1, lowRise, lowRun, 2L * side - 1, far);
            lowRise = 2L * side + 1;
            lowRun = near;
        }
        addBeam(depth + 1, lowRise, lowRun, highRise, highRun);
    }

    private void addBeam(int depth, long lowRise, long lowRun, long highRise, long highRun) {
        if (lowRise * highRun < highRise * lowRun) {
            beams.add(depth);
            beams.add((int) lowRise);
            beams.add((int) lowRun);
            beams.add((int) highRise);
            beams.add((int) highRun);
        }
    }

    private void see(int x, int y) {
        int cell = y * width + x;
        if ((isSeen[cell >> 6] & 1L << cell) == 0) {
            isSeen[cell >> 6] |= 1L << cell;
            seen.add(cell);
        }
    }
}
