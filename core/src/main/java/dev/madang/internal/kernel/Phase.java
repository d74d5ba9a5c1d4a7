package dev.madang.internal.kernel;

/** What a world is doing, which decides what a call into it means. */
public enum Phase {
    /** Between steps. */
    IDLE,
    /** Simulating something that is not a tick: the start, a join, a leave or a message. */
    EVENT,
    /** Simulating a tick, which a client may predict. */
    TICK,
    /** Running code that is outside the simulation, whose writes are undone. */
    PRESENTING;

    public boolean simulates() {
        return this == EVENT || this == TICK;
    }
}
