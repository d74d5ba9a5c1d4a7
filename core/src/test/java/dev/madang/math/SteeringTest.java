package dev.madang.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Steering.Side;
import org.junit.jupiter.api.Test;

class SteeringTest {
    @Test
    void aConeHasAWholeWidthAndARange() {
        assertThat(Steering.inViewCone(Vec2.X, Vec2.fromAngle(-44).times(5), 90, 10))
                .isTrue();
        assertThat(Steering.inViewCone(Vec2.X, Vec2.fromAngle(46).times(5), 90, 10))
                .isFalse();
        assertThat(Steering.inViewCone(Vec2.X, new Vec2(11, 0), 90, 10)).isFalse();
        assertThat(Steering.inViewCone(Vec3.Z.times(9), new Vec3(0, 0.9f, 1), 90, 10))
                .isTrue();
        assertThat(Steering.inViewCone(Vec3.Z.times(9), new Vec3(0.9f, 0.9f, 1), 90, 10))
                .isFalse();
    }

    @Test
    void aConeMayBeWiderThanAHalfTurn() {
        assertThat(Steering.inViewCone(Vec2.X, Vec2.fromAngle(130), 270, 10)).isTrue();
        assertThat(Steering.inViewCone(Vec2.X, Vec2.fromAngle(140), 270, 10)).isFalse();
        assertThat(Steering.inViewCone(Vec2.X, new Vec2(-1, 0), 360, 10)).isTrue();
    }

    @Test
    void zeroVectorsAreInsideAndOnNeitherSide() {
        assertThat(Steering.inViewCone(Vec3.ONE.times(-1), Vec3.ZERO, 10, 10)).isTrue();
        assertThat(Steering.inViewCone(Vec3.ZERO, Vec3.ONE.times(-1), 10, 10)).isTrue();
        assertThat(Steering.sideOf(Vec2.ZERO, Vec2.Y)).isEqualTo(Side.NEITHER);
        assertThat(Steering.sideOf(Vec3.Z, Vec3.X, Vec3.ZERO)).isEqualTo(Side.NEITHER);
    }

    @Test
    void inThePlaneLeftIsCounterClockwise() {
        assertThat(Steering.sideOf(Vec2.X, Vec2.Y)).isEqualTo(Side.LEFT);
        assertThat(Steering.sideOf(Vec2.Y, Vec2.X)).isEqualTo(Side.RIGHT);
        assertThat(Steering.sideOf(Vec2.fromAngle(33), Vec2.fromAngle(213))).isEqualTo(Side.NEITHER);
    }

    @Test
    void inSpaceXIsLeftOfForwardAndAPositiveYawTurnsLeft() {
        assertThat(Steering.sideOf(Vec3.Z, new Vec3(1, 5, -3), Vec3.Y)).isEqualTo(Side.LEFT);
        assertThat(Steering.sideOf(Vec3.Z.times(-1), Vec3.X, Vec3.Y)).isEqualTo(Side.RIGHT);
        assertThat(Steering.sideOf(Vec3.Z, Quat.fromEuler(0, 10, 0).rotate(Vec3.Z), Vec3.Y))
                .isEqualTo(Side.LEFT);
        assertThat(Steering.sideOf(Vec3.Z, Vec3.Y, Vec3.Y)).isEqualTo(Side.NEITHER);
    }
}
