package dev.madang.desktop.internal.backend.emoji;

/** The shape of a gradient, as OpenType's COLR table defines them. Java's own have no two circles and no sweep. */
interface Gradient {
    /** Returns how far along the colour line a point is, or NaN if it is not painted. */
    double offsetAt(double x, double y);

    /** Runs from point 0 to point 1, and stays the same along the direction from point 0 to point 2. */
    static Gradient linear(double x0, double y0, double x1, double y1, double x2, double y2) {
        double normalX = y2 - y0;
        double normalY = x0 - x2;
        double length = (x1 - x0) * normalX + (y1 - y0) * normalY;
        return (x, y) -> length == 0 ? Double.NaN : ((x - x0) * normalX + (y - y0) * normalY) / length;
    }

    /** Runs from one circle to another. Of the circles that pass through a point, the one farthest along paints it. */
    static Gradient radial(double x0, double y0, double r0, double x1, double y1, double r1) {
        double dx = x1 - x0;
        double dy = y1 - y0;
        double dr = r1 - r0;
        double a = dx * dx + dy * dy - dr * dr;
        return (x, y) -> {
            double b = (x - x0) * dx + (y - y0) * dy + r0 * dr;
            double c = (x - x0) * (x - x0) + (y - y0) * (y - y0) - r0 * r0;
            double middle = a == 0 ? c / (2 * b) : b / a;
            double spread = a == 0 ? 0 : Math.abs(Math.sqrt(b * b - a * c) / a);
            if (r0 + (middle + spread) * dr >= 0) {
                return middle + spread;
            }
            return r0 + (middle - spread) * dr >= 0 ? middle - spread : Double.NaN;
        };
    }

    /** Runs about a centre, between two angles in radians counter-clockwise. */
    static Gradient sweep(double centerX, double centerY, double start, double end) {
        return (x, y) -> {
            double angle = Math.atan2(y - centerY, x - centerX);
            return ((angle < 0 ? angle + 2 * Math.PI : angle) - start) / (end - start);
        };
    }
}
