package dev.madang.desktop.internal.backend.sdl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.app.internal.launch.Clock;
import org.junit.jupiter.api.Test;

class FramePacerTest {
    private static final long MILLI = 1_000_000;

    private long now;
    private final FramePacer pacer = new FramePacer(new Clock() {
        @Override
        public long nanos() {
            return now;
        }

        /** Wakes early, as a real one may. */
        @Override
        public void sleep(long nanos) {
            now += Math.min(nanos, MILLI);
        }
    });

    @Test
    void quickFramesAreHeldToTheRate() {
        for (int frame = 0; frame < 50; frame++) {
            now += 3 * MILLI;
            pacer.await(50);
        }

        assertThat(now).isEqualTo(1000 * MILLI);
    }

    @Test
    void aSlowFrameIsNeitherDelayedNorMadeUpFor() {
        now = 500 * MILLI;
        pacer.await(50);
        assertThat(now).isEqualTo(500 * MILLI);
        pacer.await(50);
        assertThat(now).isEqualTo(520 * MILLI);
    }
}
