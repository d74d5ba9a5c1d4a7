package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Characters that are carried, squeezed or wedged. */
class RidersTest extends CharacterScene {
    @ParameterizedTest
    @ValueSource(floats = {-1, 1, 3})
    void aCharacterRidesACrateOnALift(float speed) {
        Course.Crate lift = lift(-1);
        Course.Crate crate = Course.crate(world, Vec3.ONE, new Vec3(0, -0.5f, 0), body -> {});

        ride(lift, new Vec3(0, speed, 0));

        float top = lift.transform().position().y() + 0.5f;
        assertThat(crate.transform().position().y()).isCloseTo(top + 0.5f, within(0.02f));
        assertAt(0, top + 1, 0);
    }

    @Test
    void aCharacterRidesAYoungerOneOnALift() {
        Course.Crate lift = lift(-1.82f);
        Hiker lower = Course.hiker(world, new Vec3(0, -1.82f, 0));

        ride(lift, new Vec3(0, 3, 0));

        float top = lift.transform().position().y() + 0.5f;
        assertThat(lower.feet().y()).isCloseTo(top, within(0.02f));
        assertAt(0, top + 1.81f, 0);
    }

    @Test
    void neighboursOnAFastPlatformKeepTheirPlaces() {
        Course.Crate lift = lift(0);
        Course.hiker(world, new Vec3(0.85f, 0, 0));

        ride(lift, new Vec3(20, 0, 0));

        assertAt(lift.transform().position().x(), 0, 0);
    }

    @Test
    void aChildOfItsPlatformIsCarriedOnce() {
        Course.Crate lift = lift(0);
        hiker.transform().setParent(lift);

        ride(lift, new Vec3(2, 0, 0));

        assertThat(hiker.transform().worldPosition().x())
                .isGreaterThan(2)
                .isCloseTo(lift.transform().position().x(), within(0.02f));
    }

    @Test
    void aTeleportOfTheGroundCarriesAndThrowsNobody() {
        Course.Crate lift = lift(0);
        simulation.step(10);

        lift.transform().teleport(new Vec3(1, -0.5f, 0));
        character.jump(3);
        simulation.step(60);

        assertAt(0, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 2, 8})
    void aSqueezedCharacterNeverComesOutBeyondAWall(float speed) {
        Course.floor(world);
        Course.solid(world, Shape.box(new Vec3(0.1f, 40, 40)), new Vec3(1, 0, 0));
        Course.crate(
                world,
                new Vec3(20, 40, 40),
                new Vec3(-11, 0, 0),
                body -> body.setType(Body.Type.KINEMATIC).setVelocity(east(speed)));

        for (int tick = 0; tick < 60 * 1.9f / speed; tick++) {
            simulation.step();
            assertThat(hiker.feet().x()).isLessThan(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.1", "1, 1", "4, 0.1", "10, 1"})
    void aLiftThatCrushesItAgainstACeilingStillHasItAfterwards(float speed, float thickness) {
        Course.solid(world, Shape.box(new Vec3(40, thickness, 40)), new Vec3(0, 3 + thickness / 2, 0));
        Course.Crate lift = Course.crate(
                world,
                new Vec3(40, thickness, 40),
                new Vec3(0, -thickness / 2, 0),
                body -> body.setType(Body.Type.KINEMATIC));
        int ticks = (int) (2.8f * 60 / speed);
        simulation.step(10);

        lift.body.setVelocity(new Vec3(0, speed, 0));
        simulation.step(ticks);
        lift.body.setVelocity(Vec3.ZERO);
        simulation.step(20);
        assertThat(character.isCrushed()).isTrue();
        lift.body.setVelocity(new Vec3(0, -speed, 0));
        simulation.step(ticks);
        lift.body.setVelocity(Vec3.ZERO);
        simulation.step(40);

        assertThat(character.isCrushed()).isFalse();
        assertAt(0, 0, 0);
    }

    /** Has no body, and closes the gap to the wall by writes. */
    static final class Crusher extends Course.Block {
        float speed;

        @Override
        protected void tick() {
            transform().setPosition(Math.min(-9.05f, transform().position().x() + speed * deltaTime()), 0, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 8, 50})
    void norWhenTheCrusherHasNoBodyAndStays(float speed) {
        Course.floor(world);
        Course.solid(world, Shape.box(new Vec3(0.1f, 40, 40)), new Vec3(1, 0, 0));
        world.spawn(Crusher.class, crusher -> {
            crusher.collider.setShape(Shape.box(new Vec3(20, 40, 40)));
            crusher.transform().setPosition(-11, 0, 0);
            crusher.speed = speed;
        });

        for (int tick = 0; tick < 30 + 120 / speed; tick++) {
            simulation.step();
            assertThat(hiker.feet().x()).isLessThan(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 47", "3, 50", "3, 60", "4, 55", "5, 48", "7, 65"})
    void atTheBottomOfAPitItCanAlwaysJump(int sides, float degrees) {
        for (int i = 0; i < sides; i++) {
            Quat turn = Quat.axisAngle(Vec3.Y, 360f * i / sides).times(Quat.axisAngle(Vec3.Z, degrees));
            Course.solid(world, Shape.box(new Vec3(20, 1, 20)), turn.rotate(new Vec3(0, -0.5f, 0)))
                    .transform()
                    .setRotation(turn);
        }
        place(new Vec3(0.1f, 3, 0.05f));
        simulation.step(120);

        walkOnGround(Vec3.ZERO, 30);
    }

    private Course.Crate lift(float top) {
        return Course.crate(
                world, new Vec3(6, 1, 6), new Vec3(0, top - 0.5f, 0), body -> body.setType(Body.Type.KINEMATIC));
    }

    private void ride(Course.Crate lift, Vec3 velocity) {
        simulation.step(20);
        for (int tick = 0; tick < 120; tick++) {
            lift.body.setVelocity(velocity.times(Math.min(1, tick / 60f)));
            simulation.step();
        }
    }
}
