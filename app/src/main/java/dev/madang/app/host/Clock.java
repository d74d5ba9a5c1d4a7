package dev.madang.app.host;

import java.util.concurrent.locks.LockSupport;

/** Real time. Only the loop and its health check read it, and tests hand the loop their own. */
public interface Clock {
    Clock SYSTEM = new Clock() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void sleep(long nanos) {
            LockSupport.parkNanos(nanos);
        }
    };

    long nanos();

    /** Waits about this long, or less. */
    void sleep(long nanos);
}
