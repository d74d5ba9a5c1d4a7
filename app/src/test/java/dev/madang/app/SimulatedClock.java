package dev.madang.app;

import dev.madang.app.internal.launch.Clock;
import java.util.concurrent.atomic.AtomicLong;

/** Time that passes only by sleeping, which takes none. */
public class SimulatedClock implements Clock {
    private final AtomicLong now = new AtomicLong();

    final void pass(long nanos) {
        now.addAndGet(Math.max(0, nanos));
    }

    @Override
    public final long nanos() {
        return now.get();
    }

    @Override
    public void sleep(long nanos) {
        pass(nanos);
    }
}
