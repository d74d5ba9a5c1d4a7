package dev.madang.navigation.internal;

/** Measures straight lines against a map. Both ends of a line must be within the map. */
final class Segments {
    private final CostMap map;

    Segments(CostMap map) {
        this.map = map;
    }

    /** Tells whether a disc, of a radius above 0 and below 0.5, touches no wall on its way from a to b. */
    boolean isClear(double ax, double ay, double bx, double by, double radius) {
        double dx = bx - ax, dy = by - ay;
        double minX = ax < bx ? ax : bx, maxX = ax < bx ? bx : ax;
        double slope = dx == 0 ? 0 : dy / dx;
        // Most lines fail near their newer end, so the walk starts at b.
        int step = dx > 0 ? -1 : 1;
        int last = floor(ax + step * radius);
        for (int x = floor(bx - step * radius); x != last + step; x += step) {
            double from = dx == 0 ? ay : ay + slope * ((x - radius > minX ? x - radius : minX) - ax);
            double to = dx == 0 ? by : ay + slope * ((x + 1 + radius < maxX ? x + 1 + radius : maxX) - ax);
            int top = floor((from < to ? to : from) + radius);
            for (int y = floor((from < to ? from : to) - radius); y <= top; y++) {
                if (!map.isOpen(map.cell(x, y)) && touches(x - ax, y - ay, dx, dy, radius)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the line's length in each cell times that cell's cost, summed. Walls add nothing. */
    double cost(double ax, double ay, double bx, double by) {
        double dx = bx - ax, dy = by - ay;
        double length = Math.sqrt(Points.squared(dx, dy));
        if (map.isUniform()) {
            return length * map.cheapest();
        }
        int x = floor(ax), y = floor(ay), lastX = floor(bx), lastY = floor(by);
        double sum = 0, done = 0;
        while (x != lastX || y != lastY) {
            double nextX = x == lastX ? 2 : ((dx > 0 ? x + 1 : x) - ax) / dx;
            double nextY = y == lastY ? 2 : ((dy > 0 ? y + 1 : y) - ay) / dy;
            double next = nextX < nextY ? nextX : nextY;
            sum += (next - done) * map.cost(map.cell(x, y));
            done = next;
            if (nextX < nextY) {
                x += dx > 0 ? 1 : -1;
            } else {
                y += dy > 0 ? 1 : -1;
            }
        }
        return length * (sum + (1 - done) * map.cost(map.cell(x, y)));
    }

    /** For a line from the origin to (dx, dy), and the cell whose lowest corner is (left, bottom), near which it passes. */
    private static boolean touches(double left, double bottom, double dx, double dy, double radius) {
        double reach = radius * radius, lengthSquared = Points.squared(dx, dy);
        boolean straddles = Math.abs(dx * (bottom + 0.5) - dy * (left + 0.5)) <= (Math.abs(dx) + Math.abs(dy)) / 2;
        if (straddles
                && Math.abs(left + 0.5 - dx / 2) <= (1 + Math.abs(dx)) / 2
                && Math.abs(bottom + 0.5 - dy / 2) <= (1 + Math.abs(dy)) / 2) {
            return true;
        }
        if (Points.squared(Points.gap(0, left, left + 1), Points.gap(0, bottom, bottom + 1)) < reach
                || Points.squared(Points.gap(dx, left, left + 1), Points.gap(dy, bottom, bottom + 1)) < reach) {
            return true;
        }
        for (int corner = 0; corner < 4; corner++) {
            double x = left + (corner & 1), y = bottom + (corner >> 1);
            double along = x * dx + y * dy, across = x * dy - y * dx;
            if (along > 0 && along < lengthSquared && across * across < reach * lengthSquared) {
                return true;
            }
        }
        return false;
    }

    /** For values from -1 up. */
    private static int floor(double value) {
        return value < 0 ? -1 : (int) value;
    }
}
