package dev.madang.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EasingTest {
    @ParameterizedTest
    @EnumSource
    void itIsExactAtBothEndsAndClampedBeyond(Easing easing) {
        assertThat(new float[] {easing.apply(-1), easing.apply(0), easing.apply(1), easing.apply(2)})
                .containsExactly(0, 0, 1, 1);
    }

    @ParameterizedTest
    @EnumSource
    void itNeverJumps(Easing easing) {
        int steps = 10_000;
        float steepestSlope = 6;
        for (int i = 0; i < steps; i++) {
            assertThat(easing.apply((i + 1f) / steps))
                    .isCloseTo(easing.apply((float) i / steps), within(steepestSlope / steps));
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            LINEAR,       0.25,      0.5,       0.75
            IN_QUAD,      0.0625,    0.25,      0.5625
            OUT_QUAD,     0.4375,    0.75,      0.9375
            IN_OUT_QUAD,  0.125,     0.5,       0.875
            IN_CUBIC,     0.015625,  0.125,     0.421875
            OUT_CUBIC,    0.578125,  0.875,     0.984375
            IN_OUT_CUBIC, 0.0625,    0.5,       0.9375
            IN_OUT_SINE,  0.1464466, 0.5,       0.8535534
            OUT_BACK,     0.8174097, 1.0876975, 1.0641366
            OUT_BOUNCE,   0.4726563, 0.765625,  0.9726563
            """)
    void knownValuesAtTheQuarters(Easing easing, float first, float second, float third) {
        assertThat(new float[] {easing.apply(0.25f), easing.apply(0.5f), easing.apply(0.75f)})
                .containsExactly(new float[] {first, second, third}, within(1e-6f));
    }
}
