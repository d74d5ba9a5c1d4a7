package dev.madang.animation.internal.events;

/** How far a run through a clip has come at each tick, which is all that its events depend on. */
public interface Timeline {
    /** Returns how many of {@code mark}, {@code mark + 1} and so on, in cycles, it has reached by the end of a tick. */
    long reachedBy(long tick, double mark);
}
