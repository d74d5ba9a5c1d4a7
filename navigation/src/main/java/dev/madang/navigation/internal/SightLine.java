package dev.madang.navigation.internal;

import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import java.util.function.Predicate;

/** Walks the cells that a line crosses. It counts in whole numbers, so both ways along a line meet exactly the same cells. */
public final class SightLine {
    private static final int SHIFT = 10, CELL = 1 << SHIFT;

    private SightLine() {}

    /** Both points must be within the grid. */
    public static <T> boolean isClear(Grid<? extends T> grid, Predicate<? super T> isOpaque, Vec2 from, Vec2 to) {
        long fromX = fixed(from.x()), fromY = fixed(from.y()), toX = fixed(to.x()), toY = fixed(to.y());
        int x = (int) (fromX >> SHIFT), y = (int) (fromY >> SHIFT);
        int lastX = (int) (toX >> SHIFT), lastY = (int) (toY >> SHIFT);
        int stepX = toX > fromX ? 1 : -1, stepY = toY > fromY ? 1 : -1;
        long dx = Math.abs(toX - fromX), dy = Math.abs(toY - fromY);
        // Negative if the line comes to the next column before the next row, and 0 at a corner.
        long lead = toBorder(fromX, stepX) * dy - toBorder(fromY, stepY) * dx;
        boolean grazedOneSide = false, grazedOtherSide = false;
        while (x != lastX || y != lastY) {
            if (lead == 0) {
                grazedOneSide |= isOpaque.test(grid.get(x + stepX, y));
                grazedOtherSide |= isOpaque.test(grid.get(x, y + stepY));
            }
            boolean nextColumn = lead <= 0, nextRow = lead >= 0;
            if (nextColumn) {
                x += stepX;
                lead += CELL * dy;
            }
            if (nextRow) {
                y += stepY;
                lead -= CELL * dx;
            }
            if ((grazedOneSide && grazedOtherSide) || ((x != lastX || y != lastY) && isOpaque.test(grid.get(x, y)))) {
                return false;
            }
        }
        return true;
    }

    /** A point on a border moves a little into its own cell. */
    private static long fixed(float coordinate) {
        long fixed = (long) ((double) coordinate * CELL);
        return (fixed & (CELL - 1)) == 0 ? fixed + 1 : fixed;
    }

    private static long toBorder(long coordinate, int step) {
        long within = coordinate & (CELL - 1);
        return step > 0 ? CELL - within : within;
    }
}
