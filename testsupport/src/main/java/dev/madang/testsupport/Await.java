package dev.madang.testsupport;

import static org.junit.jupiter.api.Assertions.fail;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Waits for something that another process does. */
public final class Await {
    /** Only a failing test waits this long, so it can suit the slowest machine. */
    static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final Duration PAUSE = Duration.ofMillis(20);

    private Await() {}

    /** Looks until what it sees passes a check, and returns that. */
    public static <T> T until(String what, Supplier<T> look, Predicate<? super T> check) {
        return until(what, PATIENCE, look, check);
    }

    static <T> T until(String what, Duration patience, Supplier<T> look, Predicate<? super T> check) {
        long start = System.nanoTime();
        while (true) {
            T seen = look.get();
            if (check.test(seen)) {
                return seen;
            }
            if (System.nanoTime() - start > patience.toNanos()) {
                fail("Gave up waiting for " + what + "; last saw: " + seen);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
