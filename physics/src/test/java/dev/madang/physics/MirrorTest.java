package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;

/** Colliders and bodies under a negative scale. */
class MirrorTest {
    private static final Vec3 FLIPPED = new Vec3(-1, 1, 1);
    private static final Shape PLANK = Shape.box(new Vec3(4, 0.02f, 1));

    private final Simulation simulation = Simulation.start(Course.class, 1);
    private final World world = simulation.world();

    @Test
    void aTurnedChildOfAFlippedParentSlopesTheOtherWay() {
        Actor parent = Course.solid(world, Shape.sphere(0.1f), Vec3.ZERO);
        Actor plank = Course.solid(world, PLANK, Vec3.ZERO);
        plank.transform().setParent(parent);
        plank.transform().setAngle(45);

        parent.transform().setScale(FLIPPED);

        assertThat(heightAt(-1)).isCloseTo(1, within(0.02f));
    }

    @Test
    void aTurnedColliderOfAFlippedActorSlopesTheOtherWay() {
        Course.Block plank = Course.solid(world, PLANK, Vec3.ZERO);
        plank.collider.setRotation(Quat.axisAngle(Vec3.Z, 45));

        plank.transform().setScale(FLIPPED);

        assertThat(heightAt(-1)).isCloseTo(1, within(0.02f));
    }

    @Test
    void aBodyUnderAFlippedParentSpinsAsAFreeOneDoes() {
        Actor parent = Course.solid(world, Shape.sphere(0.1f), new Vec3(0, 50, 0));
        parent.transform().setScale(FLIPPED);
        Actor child = spinning(Vec3.ZERO);
        Actor free = spinning(new Vec3(10, 0, 0));
        child.transform().setParent(parent);

        for (int i = 0; i < 30; i++) {
            simulation.step();
        }

        assertThat(free.transform().angle()).isGreaterThan(20);
        assertThat(child.transform()
                        .toWorld(Vec3.X)
                        .plus(new Vec3(10, 0, 0))
                        .distanceTo(free.transform().toWorld(Vec3.X)))
                .isLessThan(1e-3f);
    }

    private Actor spinning(Vec3 middle) {
        return Course.crate(world, Vec3.ONE, middle, body -> body.setAngularVelocity(new Vec3(0, 0, 90)));
    }

    private float heightAt(float x) {
        return Physics.of(world)
                .raycast(new Vec3(x, 10, 0), new Vec3(0, -1, 0), 20)
                .point()
                .y();
    }
}
