package dev.madang.internet.internal.mapping;

import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** How long the work with a router may go on. One thread uses it. */
final class Deadline {
    /** A request that is under way gets this long after a cancel, so that the removal does not overtake it. */
    private static final Duration GRACE = Duration.ofMillis(250);

    private static final int POLL_MILLIS = 25;

    private final BooleanSupplier cancelled;
    private long end;

    Deadline(Duration time, BooleanSupplier cancelled) {
        this.cancelled = cancelled;
        end = System.nanoTime() + time.toNanos();
    }

    static Deadline after(Duration time) {
        return new Deadline(time, () -> false);
    }

    Deadline atMost(Duration time) {
        return new Deadline(Duration.ofNanos(Math.min(time.toNanos(), end - System.nanoTime())), cancelled);
    }

    boolean allowsRequest() {
        return !cancelled.getAsBoolean() && end - System.nanoTime() > 0;
    }

    void beforeRequest() throws SocketTimeoutException {
        if (!allowsRequest()) {
            throw new SocketTimeoutException();
        }
    }

    /** Returns the milliseconds that are left, at least one. */
    int millisLeft() throws SocketTimeoutException {
        long now = System.nanoTime();
        if (cancelled.getAsBoolean() && end - now > GRACE.toNanos()) {
            end = now + GRACE.toNanos();
        }
        if (end - now <= 0) {
            throw new SocketTimeoutException();
        }
        return (int) Duration.ofNanos(end - now).toMillis() + 1;
    }

    /** Returns the milliseconds for which a socket may block before it asks again. */
    int nextWait() throws SocketTimeoutException {
        return Math.min(POLL_MILLIS, millisLeft());
    }
}
