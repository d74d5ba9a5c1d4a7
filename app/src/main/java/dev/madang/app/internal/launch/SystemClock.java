package dev.madang.app.internal.launch;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * The machine's clock. On Windows a parked thread wakes on a timer of 15.6 ms, which is nearly a whole tick. The JVM
 * shortens that to 1 ms during {@link Thread#sleep}, but only if the milliseconds are no multiple of 10.
 */
final class SystemClock implements Clock {
    private static final int COARSE_MULTIPLE = 10;

    private final boolean parksCoarsely;

    SystemClock(boolean parksCoarsely) {
        this.parksCoarsely = parksCoarsely;
    }

    @Override
    public long nanos() {
        return System.nanoTime();
    }

    @Override
    public void sleep(long nanos) {
        if (!parksCoarsely) {
            LockSupport.parkNanos(nanos);
        } else if (nanos > 0) {
            try {
                Thread.sleep(fineMillis(nanos));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Never gives 0, or a loop would spin through the last part of each millisecond. */
    static long fineMillis(long nanos) {
        long millis = Math.max(1, TimeUnit.NANOSECONDS.toMillis(nanos));
        return millis % COARSE_MULTIPLE == 0 ? millis - 1 : millis;
    }
}
