package dev.madang.app.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SystemClockTest {
    private static final long MILLISECOND = 1_000_000;

    @Test
    void everySleepOnWindowsAsksForTheFineTimerAndIsNearWhatWasWanted() {
        for (long nanos = 1; nanos < 120 * MILLISECOND; nanos += 99_991) {
            long millis = SystemClock.fineMillis(nanos);

            assertThat(millis % 10).isNotZero();
            assertThat(millis * MILLISECOND).isBetween(nanos - 2 * MILLISECOND, Math.max(MILLISECOND, nanos));
        }
    }

    @Test
    void onWindowsAThreadSleepsInsteadOfParkingAndKeepsAnInterrupt() throws InterruptedException {
        boolean[] interrupted = {false};
        Thread sleeper = new Thread(() -> {
            new SystemClock(true).sleep(-1);
            new SystemClock(true).sleep(TimeUnit.HOURS.toNanos(1));
            interrupted[0] = Thread.currentThread().isInterrupted();
        });
        sleeper.start();
        while (sleeper.isAlive() && sleeper.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        StackTraceElement[] stack = sleeper.getStackTrace();
        sleeper.interrupt();
        sleeper.join();

        assertThat(stack[0].getClassName()).isEqualTo(Thread.class.getName());
        assertThat(interrupted[0]).isTrue();
    }
}
