package dev.madang.benchmarks.world;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each side's check, without the measuring, so that a change to the engine cannot break a row unseen. */
class WorkTest {
    @Test
    void tick() {
        TickRow.Ours ours = new TickRow.Ours();
        assertCheckNeeds(3, ours::step, ours::checkWork);
        TickRow.Peer peer = new TickRow.Peer();
        assertCheckNeeds(3, peer::step, peer::checkWork);
    }

    @Test
    void capture() {
        CaptureRow.Ours ours = new CaptureRow.Ours();
        assertCheckNeeds(61, ours::step, ours::checkWork);
        CaptureRow.Peer peer = new CaptureRow.Peer();
        assertCheckNeeds(1, peer::write, peer::checkWork);
    }

    @Test
    void step() {
        StepRow.Ours ours = new StepRow.Ours();
        assertCheckNeeds(12, ours::step, ours::checkWork);
        StepRow.Peer peer = new StepRow.Peer();
        assertCheckNeeds(3, peer::step, peer::checkWork);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pool(boolean pooled) {
        PoolRow.Side side = pooled ? new PoolRow.Ours() : new PoolRow.Peer();
        assertCheckNeeds(100, side::step, side::checkWork);
    }

    private static void assertCheckNeeds(int calls, Runnable work, Runnable check) {
        assertThatThrownBy(check::run).isInstanceOf(RuntimeException.class);
        for (int i = 0; i < calls; i++) {
            work.run();
        }
        assertThatCode(check::run).doesNotThrowAnyException();
    }
}
