package dev.madang.desktop.internal.light;

import dev.madang.math.Vec2;
import java.util.Arrays;

/**
 * Finds the outline of what a light reaches, by casting a ray just either side of each corner of the walls. A ray goes on
 * through the wall cells that face the light, so that they are lit, and ends where it would leave them. Lengths here are
 * cells.
 */
public final class LightFans {
    /** Enough that the outline looks round where nothing is in the way. It includes the four axes. */
    private static final int EVEN_RAYS = 32;

    /** How far beside a corner a ray passes, in radians. */
    private static final double GRAZE = 1e-5;

    /** No shadow is cast from further away, which bounds the work for a huge light. */
    private static final int FURTHEST = 128;

    private enum Cell {
        OPEN,
        FACING,
        BURIED
    }

    private final Occluders occluders;
    private double[] angles = new double[8 * EVEN_RAYS];
    private int count;
    private double lightX;
    private double lightY;
    private int homeX;
    private int homeY;

    public LightFans(Occluders occluders) {
        this.occluders = occluders;
    }

    /** Returns a closed fan of triangles, as pairs of offsets from the light in radii. The first is the light's own. */
    public float[] around(Vec2 position, float radius) {
        lightX = ((double) position.x() - occluders.origin.x()) / occluders.cellSize;
        lightY = ((double) position.y() - occluders.origin.y()) / occluders.cellSize;
        homeX = (int) Math.floor(lightX);
        homeY = (int) Math.floor(lightY);
        double reach = (double) radius / occluders.cellSize;
        aim(Math.min(reach, FURTHEST));
        float[] fan = new float[2 * (count + 2)];
        for (int ray = 0; ray <= count; ray++) {
            double x = Math.cos(angles[ray % count]);
            double y = Math.sin(angles[ray % count]);
            double share = cast(x, y, reach) / reach;
            fan[2 * ray + 2] = (float) (x * share);
            fan[2 * ray + 3] = (float) (y * share);
        }
        return fan;
    }

    private void aim(double reach) {
        count = 0;
        for (int ray = 0; ray < EVEN_RAYS; ray++) {
            addBeside(2 * Math.PI * ray / EVEN_RAYS - Math.PI);
        }
        int right = (int) Math.min(occluders.width, lightX + reach);
        int top = (int) Math.min(occluders.height, lightY + reach);
        for (int y = (int) Math.max(0, lightY - reach); y <= top; y++) {
            for (int x = (int) Math.max(0, lightX - reach); x <= right; x++) {
                double across = x - lightX;
                double up = y - lightY;
                if (across * across + up * up <= reach * reach
                        && isCorner(x, y, across < 0 ? -1 : 1, up < 0 ? -1 : 1)) {
                    addBeside(Math.atan2(up, across));
                }
            }
        }
        Arrays.sort(angles, 0, count);
    }

    /** Tells whether the four cells about a point differ in any other way than along a straight edge. */
    private boolean isCorner(int x, int y, int stepX, int stepY) {
        Cell lowerLeft = cell(x - 1, y - 1, stepX, stepY);
        Cell lowerRight = cell(x, y - 1, stepX, stepY);
        Cell upperLeft = cell(x - 1, y, stepX, stepY);
        Cell upperRight = cell(x, y, stepX, stepY);
        return !(lowerLeft == lowerRight && upperLeft == upperRight)
                && !(lowerLeft == upperLeft && lowerRight == upperRight);
    }

    private void addBeside(double angle) {
        if (count + 2 > angles.length) {
            angles = Arrays.copyOf(angles, 2 * angles.length);
        }
        angles[count++] = wrapped(angle - GRAZE);
        angles[count++] = wrapped(angle + GRAZE);
    }

    private static double wrapped(double angle) {
        return Math.abs(angle) > Math.PI ? angle - Math.copySign(2 * Math.PI, angle) : angle;
    }

    /** Returns how far a ray of unit length gets, as it steps from each cell to the next. */
    private double cast(double wayX, double wayY, double reach) {
        int stepX = wayX < 0 ? -1 : 1;
        int stepY = wayY < 0 ? -1 : 1;
        double strideX = 1 / Math.abs(wayX);
        double strideY = 1 / Math.abs(wayY);
        double nextX = (wayX < 0 ? lightX - homeX : homeX + 1.0 - lightX) * strideX;
        double nextY = (wayY < 0 ? lightY - homeY : homeY + 1.0 - lightY) * strideY;
        int x = homeX;
        int y = homeY;
        boolean inWall = false;
        for (int step = 0; step < 2 * FURTHEST && Math.min(nextX, nextY) < Math.min(reach, FURTHEST); step++) {
            double distance = Math.min(nextX, nextY);
            if (nextX < nextY) {
                x += stepX;
                nextX += strideX;
            } else {
                y += stepY;
                nextY += strideY;
            }
            Cell cell = cell(x, y, stepX, stepY);
            if (cell == Cell.BURIED || (inWall && cell == Cell.OPEN)) {
                return distance;
            }
            inWall = cell == Cell.FACING;
        }
        return inWall ? Math.min(reach, FURTHEST) : reach;
    }

    /** A wall faces a ray if it has an open neighbour on a side, or at the corner, that the ray comes from. */
    private Cell cell(int x, int y, int stepX, int stepY) {
        if (!blocks(x, y)) {
            return Cell.OPEN;
        }
        return blocks(x - stepX, y) && blocks(x, y - stepY) && blocks(x - stepX, y - stepY) ? Cell.BURIED : Cell.FACING;
    }

    private boolean blocks(int x, int y) {
        return occluders.blocks(x, y) && (x != homeX || y != homeY);
    }
}
