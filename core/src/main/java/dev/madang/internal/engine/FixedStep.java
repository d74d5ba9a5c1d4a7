package dev.madang.internal.engine;

/** Turns passing time into a whole number of ticks, and a remainder to draw with. */
public final class FixedStep {
    /** After a stall, a game catches up this much time and drops the rest. */
    public static final double MAX_CATCH_UP_SECONDS = 0.25;

    /** Forgives the rounding in a frame that lasts exactly one tick. */
    private static final double SLACK = 1e-6;

    private double owed;

    public FixedStep() {}

    /** Returns how many ticks are due after {@code seconds} more have passed. */
    public int advance(double seconds, double ticksPerSecond) {
        owed += Math.min(seconds, MAX_CATCH_UP_SECONDS) * ticksPerSecond;
        int due = (int) (owed + SLACK);
        owed -= due;
        return due;
    }

    /** Returns how far time has gone into the next tick, from 0 to 1. */
    public float fraction() {
        return (float) Math.max(0, owed);
    }
}
