package dev.madang.math;

import dev.madang.internal.math.Elementary;

/**
 * Scalar functions that give the same bits on every JVM and CPU, which {@link Math#sin} and its kin do not. Angles are
 * in degrees. Safe on any thread.
 */
public final class Maths {
    /** A vector no longer than this has no direction. */
    static final float SHORTEST = 1e-5f;

    private Maths() {}

    /** Returns the sine of an angle in degrees. */
    public static float sin(float degrees) {
        return (float) Elementary.sin(degrees * Elementary.RADIANS_PER_DEGREE);
    }

    /** Returns the cosine of an angle in degrees. */
    public static float cos(float degrees) {
        return (float) Elementary.cos(degrees * Elementary.RADIANS_PER_DEGREE);
    }

    /** Returns the angle of the point (x, y), counter-clockwise from +X, from -180 to 180 degrees. */
    public static float atan2(float y, float x) {
        return (float) (Elementary.atan2(y, x) * Elementary.DEGREES_PER_RADIAN);
    }

    /**
     * Returns the nearest number from {@code min} to {@code max}. If they are the wrong way round, it is {@code min}.
     */
    public static float clamp(float value, float min, float max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Goes from {@code a} at 0 to {@code b} at 1. {@code t} is clamped to that range. */
    public static float lerp(float a, float b, float t) {
        if (t <= 0 || t >= 1) {
            return t <= 0 ? a : b;
        }
        return a + (b - a) * t;
    }

    /** Like {@link #lerp}, but goes on past both ends, as an {@link Easing} that overshoots needs. */
    public static float lerpUnclamped(float a, float b, float t) {
        return (float) (a * (1.0 - t) + (double) b * t);
    }

    /** Returns how far {@code value} is from {@code a} to {@code b}, clamped to between 0 and 1; 0 if they are equal. */
    public static float inverseLerp(float a, float b, float value) {
        return a == b ? 0 : clamp((float) (((double) value - a) / ((double) b - a)), 0, 1);
    }

    /** Moves by at most {@code maxStep}, and stops exactly on the target. A negative step counts as 0. */
    public static float moveTowards(float from, float target, float maxStep) {
        float step = Math.max(maxStep, 0);
        return clamp(target, from - step, from + step);
    }

    /**
     * Turns the shorter way by at most {@code maxDegrees}. It returns {@code target} itself on arrival, and wraps nothing
     * before then. A negative step counts as 0.
     */
    public static float moveTowardsAngle(float from, float target, float maxDegrees) {
        float turn = deltaAngle(from, target);
        float step = Math.max(maxDegrees, 0);
        return Math.abs(turn) <= step ? target : from + Math.copySign(step, turn);
    }

    /** Returns the shorter turn from one angle to another, from -180 to 180 degrees. */
    public static float deltaAngle(float from, float to) {
        return (float) Elementary.remainder((double) to - from, 360);
    }

    /** Squares in double precision, so that large components do not overflow. */
    static double length(double x, double y, double z, double w) {
        return Math.sqrt(x * x + y * y + z * z + w * w);
    }
}
