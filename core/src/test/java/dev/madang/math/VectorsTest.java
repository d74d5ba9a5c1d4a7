package dev.madang.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.FloatRange;
import org.junit.jupiter.api.Test;

class VectorsTest {
    @Provide
    Arbitrary<Vec3> vectors() {
        Arbitrary<Float> part = Arbitraries.floats().between(-10, 10);
        return Combinators.combine(part, part, part).as(Vec3::new);
    }

    @Provide
    Arbitrary<Quat> rotations() {
        return Combinators.combine(vectors(), Arbitraries.floats().between(-360, 360))
                .as(Quat::axisAngle);
    }

    @Test
    void zeroStaysZeroWhenNormalised() {
        assertThat(Vec2.ZERO.normalized()).isEqualTo(Vec2.ZERO);
        assertThat(new Vec3(0, 1e-6f, 0).normalized()).isEqualTo(Vec3.ZERO);
        assertThat(new Quat(0, 0, 0, 0).normalized()).isEqualTo(Quat.IDENTITY);
    }

    @Test
    void hugeVectorsKeepTheirDirection() {
        assertThat(new Vec2(3e37f, 4e37f).clampLength(1).distanceTo(new Vec2(0.6f, 0.8f)))
                .isLessThan(1e-6f);
    }

    @Test
    void axesAreRightHanded() {
        assertThat(Vec3.X.cross(Vec3.Y)).isEqualTo(Vec3.Z);
        assertThat(Vec2.X.cross(Vec2.Y)).isEqualTo(1);
        assertThat(Quat.axisAngle(Vec3.Z, 90).rotate(Vec3.X).distanceTo(Vec3.Y)).isLessThan(1e-6f);
        assertThat(Vec2.X.rotated(90).distanceTo(Vec2.Y)).isLessThan(1e-6f);
    }

    @Test
    void lengthAndDotOfKnownVectors() {
        assertThat(new Vec2(3, 4).length()).isEqualTo(5);
        assertThat(new Vec3(2, 3, 6).length()).isEqualTo(7);
        assertThat(new Vec3(1, 2, 3).dot(new Vec3(4, -5, 6))).isEqualTo(12);
    }

    @Test
    void lerpIsClampedAndExactAtItsEnds() {
        Vec2 end = new Vec2(0.1f, 10);
        assertThat(new Vec2(1e8f, 0).lerp(end, 1.5f)).isEqualTo(end);
        assertThat(Vec2.ZERO.lerp(end, -1)).isEqualTo(Vec2.ZERO);
        assertThat(Vec3.ZERO.lerp(new Vec3(2, 4, 6), 0.5f)).isEqualTo(new Vec3(1, 2, 3));
    }

    @Test
    void rotationsBlendTheShorterWay() {
        Quat between = Quat.axisAngle(Vec3.Z, 170).lerp(Quat.axisAngle(Vec3.Z, -170), 0.5f);
        assertThat(between.rotate(Vec3.X).x()).isCloseTo(-1, within(1e-6f));
        assertThat(Maths.deltaAngle(170, -170)).isEqualTo(20);
    }

    @Property(seed = "1")
    void aCrossProductIsPerpendicularToBoth(@ForAll("vectors") Vec3 a, @ForAll("vectors") Vec3 b) {
        assertThat(a.cross(b).dot(a)).isCloseTo(0, within(1e-3f));
        assertThat(a.cross(b).dot(b)).isCloseTo(0, within(1e-3f));
    }

    @Property(seed = "2")
    void aProductAppliesItsRightSideFirst(
            @ForAll("rotations") Quat a, @ForAll("rotations") Quat b, @ForAll("vectors") Vec3 v) {
        assertThat(a.times(b).rotate(v).distanceTo(a.rotate(b.rotate(v)))).isLessThan(1e-4f);
        assertThat(a.inverse().rotate(a.rotate(v)).distanceTo(v)).isLessThan(1e-4f);
    }

    @Property(seed = "3")
    void anAngleSurvivesBecomingAVector(@ForAll @FloatRange(min = -179, max = 179) float degrees) {
        assertThat(Vec2.fromAngle(degrees).angle()).isCloseTo(degrees, within(1e-3f));
    }
}
