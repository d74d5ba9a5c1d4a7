package dev.madang.desktop.internal.backend.sdl;

import dev.madang.app.internal.launch.Clock;

/** Holds frames to a rate, where waiting for the monitor does not. */
final class FramePacer {
    private final Clock clock;
    private long lastDue;

    FramePacer(Clock clock) {
        this.clock = clock;
        lastDue = clock.nanos();
    }

    /** Waits until the next frame is due. A late frame earns no burst of early ones. */
    void await(double framesPerSecond) {
        long due = lastDue + Math.round(1e9 / framesPerSecond);
        long now = clock.nanos();
        lastDue = due - now > 0 ? due : now;
        for (; due - now > 0; now = clock.nanos()) {
            clock.sleep(due - now);
        }
    }
}
