package dev.madang.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowingTest {
    private static final float TICK = 1f / 60;

    static final class Chase extends GameRules<Player> {
        Vec3 target = new Vec3(3, 0, 4);
        DampedVec3 follower = DampedVec3.at(Vec3.ZERO);

        @Override
        protected void tick() {
            follower = follower.towards(target, 0.3f, deltaTime());
            transform().setPosition(follower.value());
            Quat facing = Quat.lookRotation(follower.velocity(), Vec3.Y);
            transform().setRotation(transform().rotation().rotateTowards(facing, 180 * deltaTime()));
        }
    }

    @Test
    void lerpsAreClampedUnlessTheirNameSaysNot() {
        assertThat(Maths.lerp(0, 10, 1.5f)).isEqualTo(10);
        assertThat(Maths.lerp(0, 10, -1)).isZero();
        assertThat(Maths.lerpUnclamped(0, 10, 1.5f)).isEqualTo(15);
        assertThat(Maths.inverseLerp(0, 10, 20)).isEqualTo(1);
        assertThat(Maths.inverseLerp(5, 5, 7)).isZero();
        assertThat(Maths.inverseLerp(10, 2, 8)).isEqualTo(0.25f);
    }

    @Test
    void movingTowardsStopsExactlyOnTheTarget() {
        assertThat(Maths.moveTowards(5, -5, 2)).isEqualTo(3);
        assertThat(Maths.moveTowards(5, 0.1f, 9)).isEqualTo(0.1f);
        assertThat(Maths.moveTowardsAngle(350, 20, 15)).isEqualTo(365);
        assertThat(Maths.moveTowardsAngle(365, 20, 15)).isEqualTo(20);
        assertThat(Maths.moveTowardsAngle(10, 300, 15)).isEqualTo(-5);
        assertThat(Vec2.ONE.moveTowards(new Vec2(7, 9), 5)).isEqualTo(new Vec2(4, 5));
        assertThat(Vec3.ZERO.moveTowards(new Vec3(4, 6, 12), 7)).isEqualTo(new Vec3(2, 3, 6));
        assertThat(Vec3.ONE.moveTowards(new Vec3(0.1f, 0.2f, 0.3f), 2)).isEqualTo(new Vec3(0.1f, 0.2f, 0.3f));
    }

    @Test
    void aNegativeStepGoesNowhere() {
        assertThat(Maths.moveTowards(5, 9, -1)).isEqualTo(5);
        assertThat(Maths.moveTowardsAngle(5, 9, -1)).isEqualTo(5);
        assertThat(Vec3.ONE.moveTowards(Vec3.ZERO, -1)).isEqualTo(Vec3.ONE);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1, 1000})
    void dampingNeverOvershootsFromRestAndComesToRest(float target) {
        Damped damped = Damped.at(-10);
        for (int i = 0; i < 600; i++) {
            Damped next = damped.towards(target, 0.5f, TICK);
            assertThat(next.value()).isBetween(damped.value(), target);
            damped = next;
        }
        assertThat(damped).isEqualTo(Damped.at(target));
    }

    @Test
    void dampingIsTheSameHoweverTimeIsCutUp() {
        Damped inTicks = Damped.at(0);
        for (int i = 0; i < 90; i++) {
            inTicks = inTicks.towards(1, 0.5f, TICK);
        }
        Damped atOnce = Damped.at(0).towards(1, 0.5f, 1.5f);
        assertThat(atOnce.value()).isCloseTo(0.98265f, within(1e-5f)).isCloseTo(inTicks.value(), within(1e-5f));
        assertThat(atOnce.velocity()).isCloseTo(inTicks.velocity(), within(1e-5f));
    }

    @Test
    void noTimeChangesNothingAndNoSmoothingJumps() {
        Damped moving = new Damped(1, 2);
        assertThat(moving.towards(5, 0.5f, 0)).isEqualTo(moving);
        assertThat(moving.towards(5, 0, TICK)).isEqualTo(Damped.at(5));
    }

    @Test
    void anAngleIsDampedTheShorterWayAndAVectorAxisByAxis() {
        assertThat(Damped.at(350).towardsAngle(10, 0.5f, 9)).isEqualTo(Damped.at(370));
        Damped unit = Damped.at(0).towards(1, 0.5f, 0.2f);
        Vec3 target = new Vec3(1, 2, -4);
        assertThat(DampedVec3.at(Vec3.ZERO).towards(target, 0.5f, 0.2f))
                .isEqualTo(new DampedVec3(target.times(unit.value()), target.times(unit.velocity())));
        assertThat(DampedVec2.at(Vec2.ZERO).towards(target.xy(), 0.5f, 0.2f))
                .isEqualTo(new DampedVec2(
                        target.xy().times(unit.value()), target.xy().times(unit.velocity())));
    }

    @Test
    void aRestoreResumesDampingAtItsSpeed() {
        Simulation simulation = Simulation.start(Chase.class, 1);
        simulation.step(10);
        Snapshot midway = simulation.capture();
        simulation.step(10);
        DampedVec3 expected = simulation.world().rules(Chase.class).follower;

        simulation.restore(midway);
        simulation.step(10);
        assertThat(simulation.world().rules(Chase.class).follower).isEqualTo(expected);
        assertThat(expected.velocity().length()).isGreaterThan(1);
    }
}
