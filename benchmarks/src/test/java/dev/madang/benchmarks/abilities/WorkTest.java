package dev.madang.benchmarks.abilities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.api.Test;

/** Each side's check, without the measuring, so that a change to the engine cannot break a row unseen. */
class WorkTest {
    @Test
    void tags() {
        assertThat(new TagsRow.Ours().test())
                .isEqualTo(new TagsRow.Peer().test())
                .isEqualTo(5);
    }

    @Test
    void effects() {
        EffectsRow.Side side = new EffectsRow.Peer();
        for (int i = 0; i < 150; i++) {
            side.step();
        }
        assertThatCode(side::checkWork).doesNotThrowAnyException();
    }
}
