package dev.madang.math;

/**
 * Scalar functions that give the same bits on every JVM and CPU, which {@link Math#sin} and its kin do not. Angles are
 * in degrees. Safe on any thread.
 */
public final class Maths {
    /** A vector no longer than this has no direction. */
    static final float SHORTEST = 1e-5f;

    private Maths() {}

    public static float sin(float degrees) {
        return (float) StrictMath.sin(StrictMath.toRadians(degrees));
    }

    public static float cos(float degrees) {
        return (float) StrictMath.cos(StrictMath.toRadians(degrees));
    }

    /** Returns the angle of the point (x, y), counter-clockwise from +X, from -180 to 180 degrees. */
    public static float atan2(float y, float x) {
        return (float) StrictMath.toDegrees(StrictMath.atan2(y, x));
    }

    public static float clamp(float value, float min, float max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Goes from {@code a} at 0 to {@code b} at 1. {@code t} is clamped to that range. */
    public static float lerp(float a, float b, float t) {
        return t >= 1 ? b : a + (b - a) * Math.max(t, 0);
    }

    /** Returns the shorter turn from one angle to another, from -180 to 180 degrees. */
    public static float deltaAngle(float from, float to) {
        return (float) StrictMath.IEEEremainder((double) to - from, 360);
    }

    /** Squares in double precision, so that large components do not overflow. */
    static double length(double x, double y, double z, double w) {
        return Math.sqrt(x * x + y * y + z * z + w * w);
    }
}
