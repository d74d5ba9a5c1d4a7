package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec3;
import dev.madang.world.Simulation;
import dev.madang.world.World;

/** A world with one hiker at the origin. Every tick of it is also rolled back and replayed. */
abstract class CharacterScene {
    final Simulation simulation = Simulation.start(Course.class, 1);
    final World world = simulation.world();
    final Hiker hiker = Course.hiker(world, Vec3.ZERO);
    final CharacterController character = hiker.character;

    CharacterScene() {
        SyncTest.watch(simulation);
    }

    void walk(Vec3 velocity, int ticks) {
        for (int i = 0; i < ticks; i++) {
            character.walk(velocity);
            simulation.step();
        }
    }

    void walkOnGround(Vec3 velocity, int ticks) {
        for (int i = 0; i < ticks; i++) {
            walk(velocity, 1);
            assertThat(character.isGrounded())
                    .as("on the ground at %s", hiker.feet())
                    .isTrue();
        }
    }

    void place(Vec3 feet) {
        world.all(Hiker.class).get(0).transform().teleport(feet);
    }

    void assertAt(float x, float y, float z) {
        assertThat(hiker.feet().distanceTo(new Vec3(x, y, z)))
                .as("error at %s", hiker.feet())
                .isLessThan(0.02f);
    }

    static Vec3 east(float speed) {
        return new Vec3(speed, 0, 0);
    }
}
