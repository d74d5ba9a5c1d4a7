package dev.madang.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.FloatRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables hold values that Unity publishes, or that follow from its documented rules. */
class RotationsTest {
    @Provide
    Arbitrary<Vec3> directions() {
        Arbitrary<Float> part = Arbitraries.floats().between(-10, 10);
        return Combinators.combine(part, part, part).as(Vec3::new).filter(vector -> vector.length() > 0);
    }

    @Provide
    Arbitrary<Quat> rotations() {
        Arbitrary<Float> angle = Arbitraries.oneOf(
                Arbitraries.floats().between(-360, 360), Arbitraries.of(90f, -90f, 180f, 89.999f, 89.99f, -89.9f));
        return Combinators.combine(angle, angle, angle).as(Quat::fromEuler);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            -50 28 39  | -0.313355 0.343562 0.389922 0.794818   | 310 28 39
            150 35 45  | 0.880880 -0.280632 -0.173888 0.339205  | 30 215 225
            100 0 0    | 0.766044 0 0 0.642788                  | 80 180 180
            100 0 -45  | 0.707733 0.293153 -0.245984 0.593858   | 80 180 135
            100 10 400 | -0.736268 0.208362 -0.156271 -0.624559 | 80 190 220
            0 90 0     | 0 0.707107 0 0.707107                  | 0 90 0
            10 20 30   | 0.127679 0.144878 0.239298 0.951549    | 10 20 30
            -30 0 0    | -0.258819 0 0 0.965926                 | 330 0 0
            180 0 0    | 1 0 0 0                                | 0 180 180
            90 30 10   | 0.696364 0.122788 -0.122788 0.696364   | 90 20 0
            -90 30 10  | -0.664463 0.241845 0.241845 0.664463   | 270 40 0
            """)
    void eulerAnglesInAndOut(String in, String quaternion, String out) {
        Vec3 angles = vector(in);
        Quat rotation = Quat.fromEuler(angles.x(), angles.y(), angles.z());
        assertSame(rotation, quat(quaternion));
        assertThat(rotation.toEuler().distanceTo(vector(out))).isLessThan(1e-3f);
    }

    @Test
    void aTinyNegativeAngleStaysNegative() {
        assertThat(Quat.fromEuler(0, -0.005f, 0).toEuler().y()).isCloseTo(-0.005f, within(1e-5f));
        assertThat(Quat.fromEuler(0, -0.006f, 0).toEuler().y()).isCloseTo(359.994f, within(1e-4f));
        assertThat(Quat.IDENTITY.toEuler()).isEqualTo(Vec3.ZERO);
    }

    @ParameterizedTest(name = "{0}, up {1}")
    @CsvSource(delimiter = '|', textBlock = """
            0 0 0  | 1 0 0 | 0 0 0 1
            0 1 0  | 0 1 0 | -0.707107 0 0 0.707107
            0 -1 0 | 0 1 0 | 0.707107 0 0 0.707107
            1 0 0  | 0 1 0 | 0 0.707107 0 0.707107
            0 0 -1 | 0 1 0 | 0 1 0 0
            1 1 1  | 0 1 0 | -0.279848 0.364705 0.115917 0.880476
            """)
    void lookRotations(String forward, String up, String expected) {
        assertSame(Quat.lookRotation(vector(forward), vector(up)), quat(expected));
    }

    @ParameterizedTest(name = "{0} to {1}")
    @CsvSource(delimiter = '|', textBlock = """
            0 1 0 | 1 0 0    | 0 0 -0.707107 0.707107
            0 5 0 | 0 0 0.1  | 0.707107 0 0 0.707107
            1 2 3 | 3 6 9    | 0 0 0 1
            0 0 0 | -1 -2 -3 | 0 0 0 1
            1 2 3 | 0 0 0    | 0 0 0 1
            1 0 0 | -1 0 0   | 0 1 0 0
            0 1 0 | 0 -1 0   | 0 0 1 0
            """)
    void fromToRotations(String from, String to, String expected) {
        assertSame(Quat.fromTo(vector(from), vector(to)), quat(expected));
    }

    @Test
    void blendsAreClampedUnlessTheirNameSaysNot() {
        Quat a = Quat.fromEuler(0, 10, 0);
        Quat b = Quat.fromEuler(0, 50, 0);
        assertSame(a.lerp(b, 2), b);
        assertThat(a.lerp(b, 0.3f).length()).isCloseTo(1, within(1e-6f));
        assertThat(a.slerp(b, 2)).isEqualTo(b);
        assertThat(a.slerp(b, -1)).isEqualTo(a);
        assertSame(a.slerpUnclamped(b, 2), Quat.fromEuler(0, 90, 0));
    }

    @Test
    void rotatingTowardsGoesTheShorterWayAndStopsOnTheTarget() {
        Quat from = Quat.fromEuler(0, 170, 0);
        Quat target = Quat.fromEuler(0, -170, 0);
        assertSame(from.rotateTowards(target, 15), Quat.fromEuler(0, 185, 0));
        assertThat(from.rotateTowards(target, 21)).isEqualTo(target);
        assertThat(from.rotateTowards(target, -5)).isEqualTo(from);
    }

    @Test
    void anglesAreTheShorterOnesAndKeepTheirPrecisionWhenSmall() {
        Quat rotation = Quat.axisAngle(Vec3.Y, 270);
        assertThat(rotation.angle()).isCloseTo(90, within(1e-4f));
        assertThat(rotation.axis().y()).isEqualTo(-1);
        assertThat(Quat.IDENTITY.axis()).isEqualTo(Vec3.X);
        assertThat(Quat.IDENTITY.angleTo(new Quat(0, 0, 0, -1))).isZero();
        assertThat(Quat.IDENTITY.angleTo(Quat.fromEuler(0.001f, 0, 0))).isCloseTo(0.001f, within(1e-8f));
        assertThat(Vec3.X.angleTo(new Vec3(-2, 0, 2))).isCloseTo(135, within(1e-4f));
        assertThat(Vec2.Y.signedAngleTo(Vec2.ONE)).isCloseTo(-45, within(1e-4f));
        assertThat(Vec2.ZERO.signedAngleTo(new Vec2(-1, -1))).isZero();
    }

    @Property(seed = "1", tries = 2000)
    void aRotationSurvivesBecomingAngles(@ForAll("rotations") Quat rotation) {
        Vec3 angles = rotation.toEuler();
        assertThat(Quat.fromEuler(angles.x(), angles.y(), angles.z()).angleTo(rotation))
                .isLessThan(0.002f);
        assertThat(Math.abs(Maths.deltaAngle(0, angles.x()))).isLessThanOrEqualTo(90);
        assertSame(Quat.axisAngle(rotation.axis(), rotation.angle()), rotation);
    }

    @Property(seed = "2", tries = 2000)
    void fromToTakesTheShortestArc(@ForAll("directions") Vec3 from, @ForAll("directions") Vec3 to) {
        Quat turn = Quat.fromTo(from, to);
        assertThat(turn.rotate(from.normalized()).distanceTo(to.normalized())).isLessThan(1e-5f);
        assertThat(turn.angle()).isCloseTo(from.angleTo(to), within(1e-3f));
    }

    @Property(seed = "3", tries = 2000)
    void fromToTurnsOppositeAndNearlyOppositeDirections(
            @ForAll("directions") Vec3 from, @ForAll @FloatRange(min = 0, max = 8) float smallness) {
        Vec3 to = from.times(-3).plus(Vec3.ONE.times((float) StrictMath.pow(10, -2 - smallness)));
        assertThat(Quat.fromTo(from, to).rotate(from.normalized()).distanceTo(to.normalized()))
                .isLessThan(1e-5f);
    }

    @Property(seed = "4", tries = 2000)
    void aLookRotationAimsForwardWithXAcrossUp(@ForAll("directions") Vec3 forward, @ForAll("directions") Vec3 up) {
        Vec3 left = up.normalized().cross(forward.normalized());
        Assume.that(left.length() > 0.01f);
        Quat look = Quat.lookRotation(forward, up);
        assertThat(look.rotate(Vec3.Z).distanceTo(forward.normalized())).isLessThan(1e-5f);
        assertThat(look.rotate(Vec3.X).distanceTo(left.normalized())).isLessThan(1e-4f);
    }

    @Property(seed = "5")
    void aLookRotationWithNoUsableUpIsTheShortestArc(@ForAll("directions") Vec3 forward) {
        for (float factor : new float[] {0, 3, -3}) {
            assertSame(Quat.lookRotation(forward, forward.times(factor)), Quat.fromTo(Vec3.Z, forward));
        }
    }

    @Property(seed = "6")
    void slerpTurnsAtAnEvenSpeed(
            @ForAll("rotations") Quat a, @ForAll("rotations") Quat b, @ForAll @FloatRange(min = 0, max = 1) float t) {
        Quat between = a.slerp(b, t);
        assertThat(a.angleTo(between)).isCloseTo(t * a.angleTo(b), within(1e-3f));
        assertThat(between.angleTo(b)).isCloseTo((1 - t) * a.angleTo(b), within(1e-3f));
    }

    private static void assertSame(Quat actual, Quat expected) {
        float side = Math.signum(actual.dot(expected));
        assertThat(new float[] {side * actual.x(), side * actual.y(), side * actual.z(), side * actual.w()})
                .containsExactly(new float[] {expected.x(), expected.y(), expected.z(), expected.w()}, within(1e-5f));
    }

    private static Vec3 vector(String text) {
        return new Vec3(number(text, 0), number(text, 1), number(text, 2));
    }

    private static Quat quat(String text) {
        return new Quat(number(text, 0), number(text, 1), number(text, 2), number(text, 3));
    }

    private static float number(String text, int index) {
        return Float.parseFloat(text.split(" ", -1)[index]);
    }
}
