package dev.madang.animation;

import static dev.madang.animation.Motion.Interpolation.CUBIC;
import static dev.madang.animation.Motion.Interpolation.LINEAR;
import static dev.madang.animation.Motion.Interpolation.STEP;
import static dev.madang.animation.Motion.Property.MORPH_WEIGHTS;
import static dev.madang.animation.Motion.Property.ROTATION;
import static dev.madang.animation.Motion.Property.SCALE;
import static dev.madang.animation.Motion.Property.TRANSLATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.animation.Motion.Track;
import dev.madang.animation.Skeleton.Bone;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are worked out by hand from appendix C of the glTF 2.0 specification. */
class MotionTest {
    private static final float ROOT_HALF = 0.707107f;

    private final Pose pose = new Pose(new Skeleton(
            List.of(new Bone("only", -1, new Vec3(7, 8, 9), Quat.IDENTITY, Vec3.ONE, List.of(0.5f, 0.25f)))));

    @ParameterizedTest
    @CsvSource({"0, 10", "1, 10", "2.999, 10", "3, 30", "3.5, 30", "4, -10", "9, -10"})
    void aStepHoldsEachKeyUntilTheNext(float seconds, float x) {
        sample(new Track(0, TRANSLATION, STEP, floats(1, 3, 4), floats(10, 0, 0, 30, 0, 0, -10, 0, 0)), seconds);

        assertThat(pose.translation(0).x()).isEqualTo(x);
    }

    @ParameterizedTest
    @CsvSource({"-1, 10", "1, 10", "1.5, 15", "3, 30", "3.25, 20", "4, -10", "9, -10"})
    void aLineGoesEvenlyBetweenKeysAndHoldsOutsideThem(float seconds, float y) {
        sample(new Track(0, SCALE, LINEAR, floats(1, 3, 4), floats(0, 10, 0, 0, 30, 0, 0, -10, 0)), seconds);

        assertThat(pose.scale(0).y()).isEqualTo(y);
    }

    /**
     * From 1, leaving at 3 a second, to 5, arriving at -2 a second, over 2 seconds. At a quarter the four factors are
     * 27/32, 9/64, 5/32 and -3/64, and at a half 1/2, 1/8, 1/2 and -1/8; the tangents' are doubled.
     */
    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "1.5, 2.65625", "2, 4.25", "3, 5", "4, 5"})
    void aSplineScalesItsTangentsByTheInterval(float seconds, float x) {
        float[] keys = floats(99, 0, 0, 1, 0, 0, 3, 0, 0, -2, 0, 0, 5, 0, 0, 99, 0, 0);

        sample(new Track(0, TRANSLATION, CUBIC, floats(1, 3), keys), seconds);

        assertThat(pose.translation(0).x()).isCloseTo(x, within(1e-6f));
    }

    /** A quarter of 90 degrees has the sine and cosine of 11.25. A straight line would give a sine of 0.1874. */
    @ParameterizedTest
    @CsvSource({"1", "-1"})
    void aRotationFollowsTheShorterArc(float sign) {
        float[] keys = floats(0, 0, 0, 1, 0, sign * ROOT_HALF, 0, sign * ROOT_HALF);

        sample(new Track(0, ROTATION, LINEAR, floats(0, 4), keys), 1);

        assertThat(pose.rotation(0).y()).isCloseTo(0.195090f, within(1e-6f));
        assertThat(pose.rotation(0).w()).isCloseTo(0.980785f, within(1e-6f));
    }

    /** Halfway, z is 1/2 + 2/8 and w is 1/2, whose length is the root of 13, over 4. */
    @Test
    void aCubicRotationIsNormalised() {
        float[] keys = floats(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0);

        sample(new Track(0, ROTATION, CUBIC, floats(0, 1), keys), 0.5f);

        assertThat(pose.rotation(0).z()).isCloseTo(0.832050f, within(1e-6f));
        assertThat(pose.rotation(0).w()).isCloseTo(0.554700f, within(1e-6f));
    }

    /** A key has all the tangents coming in, then all the values, then all the tangents going out. */
    @Test
    void cubicMorphWeightsAreGroupedByKey() {
        sample(new Track(0, MORPH_WEIGHTS, CUBIC, floats(0, 1), floats(9, 9, 0, 1, 2, 0, 0, 4, 1, 1, 9, 9)), 0.5f);

        assertThat(pose.morphWeight(0, 0)).isEqualTo(0.75f);
        assertThat(pose.morphWeight(0, 1)).isEqualTo(0.5f);
    }

    @Test
    void whatAMotionDoesNotMoveIsAtRest() {
        sample(new Track(0, TRANSLATION, STEP, floats(0), floats(1, 2, 3)), 0);
        sample(new Track(0, SCALE, LINEAR, floats(0), floats(2, 2, 2)), 5);

        assertThat(pose.translation(0)).isEqualTo(new Vec3(7, 8, 9));
        assertThat(pose.morphWeight(0, 1)).isEqualTo(0.25f);
        assertThat(pose.scale(0)).isEqualTo(new Vec3(2, 2, 2));
    }

    @Test
    void twoKeysAtOneTimeAreAJump() {
        Track track = new Track(0, MORPH_WEIGHTS, LINEAR, floats(0, 1, 1, 2), floats(0, 0, 1, 0, 5, 0, 7, 0));

        sample(track, 1);

        assertThat(pose.morphWeight(0, 0)).isEqualTo(5);
        assertThat(new Motion("jump", List.of(track)).seconds()).isEqualTo(2);
    }

    @Test
    void badTracksAreRefusedWithTheCause() {
        assertThatThrownBy(() -> new Track(0, SCALE, STEP, floats(), floats())).hasMessageContaining("has no keys");
        assertThatThrownBy(() -> new Track(0, SCALE, STEP, floats(1, 0), new float[6]))
                .hasMessageContaining("the time 0.0 at key 1");
        assertThatThrownBy(() -> new Track(0, ROTATION, CUBIC, floats(0), new float[4]))
                .hasMessageContaining("has 4 numbers, but its 1 CUBIC keys need 12");
        assertThatThrownBy(() -> new Track(0, SCALE, STEP, floats(0), floats(0, Float.NaN, 0)))
                .hasMessageContaining("has the value NaN");
        assertThatThrownBy(() -> sample(new Track(1, SCALE, STEP, floats(0), new float[3]), 0))
                .hasMessageContaining("moves bone 1, but the skeleton has 1 bones");
        assertThatThrownBy(() -> sample(new Track(0, MORPH_WEIGHTS, STEP, floats(0), new float[3]), 0))
                .hasMessageContaining("3 morph weights for bone 0, which has 2");
    }

    private void sample(Track track, float seconds) {
        pose.sample(new Motion("test", List.of(track)), seconds);
    }

    private static float[] floats(float... values) {
        return values;
    }
}
