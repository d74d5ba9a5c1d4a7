package dev.madang.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Maths;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class ElementaryTest {
    private static final double[] SPECIAL = {
        0.0,
        -0.0,
        1,
        -1,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.NaN
    };

    private final Random random = new Random(1);

    @Test
    void eachIsWithinAFewUnitsInTheLastPlaceOfStrictMath() {
        for (int i = 0; i < 50_000; i++) {
            double x = anySize(1e6);
            double y = anySize(1e6);
            double cosine = random.nextDouble() * 2 - 1;
            double base = Math.abs(anySize(10));
            assertNear(Elementary.sin(x), StrictMath.sin(x), 4);
            assertNear(Elementary.cos(x), StrictMath.cos(x), 4);
            assertNear(Elementary.atan2(y, x), StrictMath.atan2(y, x), 3);
            assertNear(Elementary.acos(cosine), StrictMath.acos(cosine), 4);
            assertNear(Elementary.exp(cosine * 745), StrictMath.exp(cosine * 745), 2);
            assertNear(Elementary.pow(base, 2.4), StrictMath.pow(base, 2.4), 200);
            assertNear(Elementary.powWhole(cosine, i % 20), StrictMath.pow(cosine, i % 20), 20);
        }
    }

    /** Recordings that were made with StrictMath still verify only if these agree. */
    @Test
    void everyTenthOfADegreeGivesTheFloatThatStrictMathDoes() {
        for (int tenths = -7200; tenths <= 7200; tenths++) {
            float degrees = tenths / 10f;
            double radians = StrictMath.toRadians(degrees);
            assertThat(Maths.sin(degrees)).isEqualTo((float) StrictMath.sin(radians));
            assertThat(Maths.cos(degrees)).isEqualTo((float) StrictMath.cos(radians));
        }
    }

    @Test
    void remaindersAreExact() {
        for (int i = 0; i < 20_000; i++) {
            double x = i % 4 == 0 ? 90.0 * (i / 4 - 2500) : anySize(1e30);
            double divisor = anySize(1000);
            assertSame(Elementary.modulo(x, divisor), x % divisor);
            assertSame(Elementary.remainder(x, 360), StrictMath.IEEEremainder(x, 360));
        }
    }

    @Test
    void zerosInfinitiesAndNaNAreAsInStrictMath() {
        for (double x : SPECIAL) {
            if (x != Double.MAX_VALUE) {
                assertAlike(x, Elementary::sin, StrictMath::sin);
                assertAlike(x, Elementary::cos, StrictMath::cos);
            }
            assertAlike(x, Elementary::exp, StrictMath::exp);
            assertAlike(x, Elementary::acos, StrictMath::acos);
            for (double y : SPECIAL) {
                assertAlike(x, value -> Elementary.atan2(y, value), value -> StrictMath.atan2(y, value));
                assertSame(Elementary.modulo(x, y), x % y);
            }
        }
    }

    @Test
    void aHugeAngleIsStillOnTheUnitCircle() {
        double sin = Elementary.sin(1e30);
        double cos = Elementary.cos(1e30);
        assertNear(sin * sin + cos * cos, 1, 4);
    }

    private double anySize(double largest) {
        return (random.nextDouble() * 2 - 1) * StrictMath.pow(largest, random.nextDouble() * 2 - 1);
    }

    private static void assertAlike(double x, DoubleUnaryOperator ours, DoubleUnaryOperator theirs) {
        assertSame((float) ours.applyAsDouble(x), (float) theirs.applyAsDouble(x));
    }

    /** Boxed, so that -0 differs from 0 and NaN equals itself. */
    private static void assertSame(double actual, double expected) {
        assertThat(Double.valueOf(actual)).isEqualTo(Double.valueOf(expected));
    }

    private static void assertNear(double actual, double expected, int units) {
        assertThat(actual).isCloseTo(expected, within(units * Math.ulp(expected)));
    }
}
