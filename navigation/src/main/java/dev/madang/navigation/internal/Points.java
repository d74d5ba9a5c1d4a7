package dev.madang.navigation.internal;

import dev.madang.math.Vec2;

/** What all the searches do with points. */
public final class Points {
    private Points() {}

    public static void checkFinite(Vec2 point, String role) {
        if (!Float.isFinite(point.x()) || !Float.isFinite(point.y())) {
            throw new IllegalArgumentException(role + " must be finite, but is " + point);
        }
    }

    public static double squared(double dx, double dy) {
        return dx * dx + dy * dy;
    }

    /** Returns how far a coordinate is outside a span, or 0 within it. */
    static double gap(double coordinate, double low, double high) {
        return coordinate < low ? low - coordinate : coordinate > high ? coordinate - high : 0;
    }
}
