package dev.madang.benchmarks.physics;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** Each side's check, without the measuring. */
class StackRowTest {
    @Test
    void ours() {
        StackRow.Ours ours = new StackRow.Ours();
        assertCheckNeedsSteps(ours::step, ours::checkWork);
    }

    @Test
    void peer() {
        StackRow.Peer peer = new StackRow.Peer();
        assertCheckNeedsSteps(peer::step, peer::checkWork);
    }

    private static void assertCheckNeedsSteps(Runnable step, Runnable check) {
        assertThatThrownBy(check::run).hasMessageContaining("out of place");
        for (int i = 0; i < 90; i++) {
            step.run();
        }
        assertThatCode(check::run).doesNotThrowAnyException();
    }
}
