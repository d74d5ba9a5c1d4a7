package dev.madang.net.internal.meter;

import dev.madang.net.transport.Conditions;

/** The queue before the slowest hop of one direction of a simulated link. Times are in seconds. */
public final class Bottleneck {
    /** The time by which all that has been let in will have left. */
    private double freeAt = Double.NEGATIVE_INFINITY;

    public Bottleneck() {}

    /** Tells whether a packet that came now would be dropped. */
    public boolean isFull(double now, Conditions conditions) {
        return freeAt - now > conditions.queueMillis() / 1000 && Double.isFinite(conditions.bytesPerSecond());
    }

    /** Lets a packet in, and returns how long it takes to leave. */
    public double enter(double now, int bytes, Conditions conditions) {
        freeAt = Double.isFinite(conditions.bytesPerSecond())
                ? Math.max(freeAt, now) + bytes / conditions.bytesPerSecond()
                : now;
        return freeAt - now;
    }
}
