package dev.madang.math;

/** How progress runs from 0 to 1: IN starts slowly, and OUT ends slowly. Every one is exact at both ends. */
public enum Easing {
    /** At an even pace. */
    LINEAR,
    /** Speeds up evenly from rest, as a fall does. */
    IN_QUAD,
    /** Slows evenly to rest. */
    OUT_QUAD,
    /** Speeds up for the first half, and slows for the second. */
    IN_OUT_QUAD,
    /** Like {@link #IN_QUAD}, with a slower start and a faster end. */
    IN_CUBIC,
    /** Like {@link #OUT_QUAD}, with a faster start and a longer settling. */
    OUT_CUBIC,
    /** Like {@link #IN_OUT_QUAD}, with more of the way covered in the middle. */
    IN_OUT_CUBIC,
    /** Half a swing of a pendulum, and the gentlest of those that ease both ends. */
    IN_OUT_SINE,
    /** Overshoots by a tenth, and comes back. */
    OUT_BACK,
    /** Arrives early, and bounces three times before it rests. */
    OUT_BOUNCE;

    private static final float OVERSHOOT = 1.70158f;

    /** Returns the eased progress; {@code t} is clamped to between 0 and 1. */
    public float apply(float t) {
        if (t <= 0 || t >= 1) {
            return t <= 0 ? 0 : 1;
        }
        float left = 1 - t;
        return switch (this) {
            case LINEAR -> t;
            case IN_QUAD -> t * t;
            case OUT_QUAD -> 1 - left * left;
            case IN_OUT_QUAD -> t < 0.5f ? 2 * t * t : 1 - 2 * left * left;
            case IN_CUBIC -> t * t * t;
            case OUT_CUBIC -> 1 - left * left * left;
            case IN_OUT_CUBIC -> t < 0.5f ? 4 * t * t * t : 1 - 4 * left * left * left;
            case IN_OUT_SINE -> (1 - Maths.cos(180 * t)) / 2;
            case OUT_BACK -> 1 + left * left * (OVERSHOOT - (OVERSHOOT + 1) * left);
            case OUT_BOUNCE -> bounce(t);
        };
    }

    /** A fall that takes one unit of time, and three bounces that each take half as long as the last full arc. */
    private static float bounce(float t) {
        float time = t * 2.75f;
        float apex = 0;
        float halfArc = 1;
        while (time > apex + halfArc && halfArc > 0.125f) {
            apex += 1.5f * halfArc;
            halfArc /= 2;
        }
        return 1 - halfArc * halfArc + (time - apex) * (time - apex);
    }
}
