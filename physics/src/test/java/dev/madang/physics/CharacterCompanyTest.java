package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec3;
import dev.madang.physics.Course.Block;
import dev.madang.physics.Course.Crate;
import org.junit.jupiter.api.Test;

/** A character among platforms, bodies, triggers and other characters. */
class CharacterCompanyTest extends CharacterScene {
    @Test
    void itStaysOnOneSpotOfALiftThatGoesUpAndDown() {
        Course.Lift lift = Course.lift(world);
        simulation.step(2);
        Vec3 spot = hiker.feet().minus(lift.transform().position());

        for (int i = 0; i < 240; i++) {
            walkOnGround(Vec3.ZERO, 1);
            assertThat(hiker.feet().minus(lift.transform().position()).distanceTo(spot))
                    .isLessThan(0.006f);
        }
        assertThat(character.velocity().length()).isLessThan(0.01f);
    }

    @Test
    void aTurntableCarriesAndTurnsIt() {
        Crate platform = Course.platform(world);
        place(east(3));
        simulation.step(2);

        platform.body.setAngularVelocity(new Vec3(0, 90, 0));
        walkOnGround(Vec3.ZERO, 60);

        assertAt(0, 0, -3);
        assertThat(hiker.transform().rotation().rotate(Vec3.Z).x()).isCloseTo(1, within(1e-3f));
    }

    @Test
    void itRidesAFloorThatIsMovedThroughItsTransformButNotOneThatJumpsAway() {
        Course.floor(world);
        simulation.step(2);

        for (int i = 0; i < 30; i++) {
            world.all(Block.class).get(0).transform().translate(0.1f, -0.5f, 0);
            walkOnGround(Vec3.ZERO, 1);
        }
        assertAt(3, -15, 0);

        world.all(Block.class).get(0).transform().translate(0, 0, 100);
        simulation.step();
        assertAt(3, -15, 0);
    }

    @Test
    void aJumpKeepsThePlatformsSpeed() {
        Crate platform = Course.platform(world);
        simulation.step(2);
        platform.body.setVelocity(east(10));
        simulation.step(5);

        character.jump(5);
        simulation.step(70);

        assertAt(platform.transform().position().x(), 0, 0);
        assertThat(character.ground()).isSameAs(platform);
    }

    @Test
    void aWallHoldsItBackOnAPlatformAndAMovingWallShovesIt() {
        Crate platform = Course.platform(world);
        Crate wall = Course.crate(
                world, new Vec3(1, 3, 9), new Vec3(1.5f, 1.6f, 0), body -> body.setType(Body.Type.KINEMATIC));
        platform.body.setVelocity(east(2));
        walkOnGround(Vec3.ZERO, 40);
        assertAt(0.6f, 0, 0);

        platform.body.setVelocity(Vec3.ZERO);
        wall.body.setVelocity(east(-2));
        walkOnGround(Vec3.ZERO, 30);
        assertAt(-0.4f, 0, 0);
    }

    @Test
    void itPushesALightCrateAtItsOwnPaceButNotThroughAWall() {
        Course.floor(world);
        Course.slab(world, 6, 7, 3);
        Crate crate = Course.crate(world, Vec3.ONE, new Vec3(1.5f, 0.5f, 0), body -> body.setMass(20));

        walkOnGround(east(2), 60);
        for (int i = 0; i < 30; i++) {
            walkOnGround(east(2), 1);
            assertThat(character.velocity().x()).isCloseTo(2, within(0.15f));
        }

        walkOnGround(east(2), 90);
        assertThat(crate.transform().position().distanceTo(new Vec3(5.5f, 0.5f, 0)))
                .isLessThan(0.02f);
        assertAt(4.6f, 0, 0);
    }

    @Test
    void aCrateThatIsTooHeavyStaysAndCanBeStoodOn() {
        Course.floor(world);
        Crate crate = Course.crate(world, Vec3.ONE, new Vec3(1.5f, 0.5f, 0), body -> body.setMass(500));

        walkOnGround(east(2), 60);
        character.jump(6);
        walk(east(2), 35);
        simulation.step(70);

        assertThat(crate.transform().position().x()).isCloseTo(1.5f, within(0.02f));
        assertThat(character.ground()).isSameAs(crate);
        assertThat(crate.body.isSleeping()).isTrue();
    }

    @Test
    void aSlidingCrateStopsAgainstIt() {
        Course.floor(world);
        Crate crate = Course.crate(world, Vec3.ONE, new Vec3(2, 0.5f, 0), body -> body.setVelocity(east(-6)));

        simulation.step(60);

        assertThat(crate.transform().position().x()).isGreaterThan(0.85f).isLessThan(1.2f);
        assertAt(0, 0, 0);
    }

    @Test
    void itEntersAndLeavesATriggerAndPassesALayerThatItIgnores() {
        Course.floor(world);
        Course.slab(world, 1, 2, 3).collider.setTrigger(true);
        Course.slab(world, 3, 4, 3).collider.setLayer(1);
        Physics.of(world).layers().setCollide(0, 1, false);

        walk(east(4), 20);
        assertThat(hiker.zonesEntered).isOne();
        assertThat(hiker.zonesLeft).isZero();

        walk(east(4), 55);
        assertThat(hiker.zonesEntered).isOne();
        assertThat(hiker.zonesLeft).isOne();
        assertAt(5, 0, 0);
    }

    @Test
    void twoCharactersBlockEachOther() {
        Course.floor(world);
        Hiker other = Course.hiker(world, east(3));

        for (int i = 0; i < 40; i++) {
            other.character.walk(-3);
            walk(east(3), 1);
        }

        assertThat(other.feet().x() - hiker.feet().x()).isCloseTo(0.8f, within(0.02f));
        assertThat(hiker.feet().x()).isCloseTo(1.1f, within(0.05f));
    }

    @Test
    void twoCharactersThatStartInOnePlacePart() {
        Course.floor(world);
        Hiker other = Course.hiker(world, Vec3.ZERO);

        simulation.step(3);

        assertThat(other.feet().distanceTo(hiker.feet())).isCloseTo(0.8f, within(0.02f));
        assertThat(other.character.isGrounded() && character.isGrounded()).isTrue();
    }
}
