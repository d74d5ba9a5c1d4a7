package dev.madang.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
    private final FixedStep clock = new FixedStep();

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void anyFrameRateGivesTheSameTicks(int framesPerSecond) {
        int ticks = 0;
        for (int frame = 0; frame < framesPerSecond * 100; frame++) {
            ticks += clock.advance(1.0 / framesPerSecond, 60);
        }
        assertThat(ticks).isEqualTo(6000);
    }

    @Test
    void whatIsLeftOverIsTheFraction() {
        assertThat(clock.advance(2.5 / 60, 60)).isEqualTo(2);
        assertThat(clock.fraction()).isCloseTo(0.5f, within(1e-6f));
    }

    @Test
    void aStallIsCaughtUpOnlyInPart() {
        assertThat(clock.advance(600, 60)).isEqualTo(15);
        assertThat(clock.advance(1.0 / 60, 60)).isEqualTo(1);
    }
}
