package dev.madang.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Draws from few numbers, so that zero, equal, opposite, tiny and huge inputs all come up often. */
@PropertyDefaults(tries = 5000)
class DegenerateInputTest {
    @Provide
    Arbitrary<Float> numbers() {
        Arbitrary<Float> size = Arbitraries.of(0f, 0f, 1f, Float.MIN_VALUE, 1e-20f, 1e-5f, 0.5f, 180f, Float.MAX_VALUE);
        return Combinators.combine(size, Arbitraries.of(1, -1)).as((value, sign) -> value * sign);
    }

    @Provide
    Arbitrary<Vec3> vectors() {
        return Combinators.combine(numbers(), numbers(), numbers()).as(Vec3::new);
    }

    @Provide
    Arbitrary<Quat> quaternions() {
        return Combinators.combine(numbers(), numbers(), numbers(), numbers()).as(Quat::new);
    }

    @Property(seed = "1")
    void anyVectorsMakeAUnitRotation(@ForAll("vectors") Vec3 a, @ForAll("vectors") Vec3 b) {
        assertThat(List.of(
                        Quat.fromEuler(a.x(), a.y(), a.z()),
                        Quat.axisAngle(a, b.x()),
                        Quat.fromTo(a, b),
                        Quat.fromTo(a, a),
                        Quat.fromTo(a, a.times(-1)),
                        Quat.lookRotation(a, b),
                        Quat.lookRotation(a, a)))
                .allSatisfy(rotation -> assertThat(rotation.length()).isCloseTo(1, within(1e-5f)));
    }

    @Property(seed = "2")
    void anyQuaternionsCanBeReadAndBlended(
            @ForAll("quaternions") Quat a, @ForAll("quaternions") Quat b, @ForAll("numbers") float t) {
        assertNoNaN(
                a.toEuler(), a.axis(), a.angle(), a.angleTo(b), a.normalized().lerp(b.normalized(), t));
        assertNoNaN(a.slerp(b, t), a.slerp(a, t), a.slerpUnclamped(b, t), a.rotateTowards(b, t));
    }

    @Property(seed = "3")
    void anyPointsCanBeFollowed(
            @ForAll("vectors") Vec3 a,
            @ForAll("vectors") Vec3 b,
            @ForAll("vectors") Vec3 velocity,
            @ForAll("numbers") float s,
            @ForAll("numbers") float t) {
        assertNoNaN(a.moveTowards(b, t), a.moveTowards(a, t), a.lerp(b, t), a.angleTo(b));
        assertNoNaN(a.xy().moveTowards(b.xy(), t), a.xy().signedAngleTo(b.xy()));
        assertNoNaN(new DampedVec3(a, velocity).towards(b, s, t), new Damped(a.x(), a.y()).towardsAngle(a.z(), s, t));
        assertNoNaN(Maths.lerpUnclamped(a.x(), s, t), Maths.inverseLerp(a.x(), s, t));
        assertNoNaN(Maths.moveTowards(a.x(), s, t), Maths.moveTowardsAngle(a.x(), s, t));
    }

    /** A record prints every number in it. */
    private static void assertNoNaN(Object... results) {
        assertThat(List.of(results).toString()).doesNotContain("NaN");
    }
}
