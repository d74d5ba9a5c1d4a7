package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A platform whose top is 2 m above a floor. */
class OneWayTest {
    private static final float TOP = 2;

    static final class Yard extends GameRules<Player> {}

    static final class Jumper extends Actor {
        final CharacterController character = add(new CharacterController()).setPlanar(true);

        Jumper() {
            add(new Collider(Shape.capsule(0.3f, 1))).setOffset(new Vec3(0, 0.5f, 0));
        }
    }

    private final Simulation simulation = Simulation.start(Yard.class, 1);
    private final World world = simulation.world();

    OneWayTest() {
        Lab.place(world, Thing.class, Shape.rectangle(new Vec2(40, 1)), new Vec3(0, -0.5f, 0));
    }

    private void platform(float x, float thickness) {
        Lab.place(world, Thing.class, Shape.rectangle(new Vec2(4, thickness)), new Vec3(x, TOP - thickness / 2, 0))
                .collider
                .setOneWay(true);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.05f, 1})
    void aCharacterJumpsUpThroughLandsAndDropsBack(float thickness) {
        platform(0, thickness);
        Jumper jumper = world.spawn(Jumper.class);
        simulation.step(10);

        jumper.character.jump(6);
        simulation.step(120);
        assertThat(jumper.transform().position().y())
                .as("after a jump that falls short")
                .isCloseTo(0, within(0.02f));

        jumper.character.jump(7);
        simulation.step(120);
        assertThat(jumper.transform().position().y()).isCloseTo(TOP, within(0.02f));
        assertThat(jumper.character.isGrounded()).isTrue();

        for (int drop = 0; drop < 2; drop++) {
            jumper.character.dropThrough();
            simulation.step(60);
            assertThat(jumper.transform().position().y()).isCloseTo(0, within(0.02f));
        }
    }

    @Test
    void aCharacterWalksThroughItsSideAndOverASeam() {
        platform(0, 1.6f);
        platform(4, 1.6f);
        Jumper below = world.spawn(Jumper.class, each -> each.transform().setPosition(-4, 0, 0));
        Jumper above = world.spawn(Jumper.class, each -> each.transform().setPosition(-1, TOP + 0.1f, 0));
        simulation.step(30);
        for (int tick = 0; tick < 60; tick++) {
            below.character.walk(5);
            above.character.walk(5);
            simulation.step();
        }

        assertThat(below.transform().position().distanceTo(new Vec3(1, 0, 0))).isLessThan(0.02f);
        assertThat(above.transform().position().distanceTo(new Vec3(4, TOP, 0))).isLessThan(0.02f);
    }

    @ParameterizedTest
    @CsvSource({"8, 0.05", "8, 1", "60, 0.05"})
    void aBodyThatIsThrownUpThroughComesToRestOnTop(float speed, float thickness) {
        platform(0, thickness);
        Thing ball = Lab.place(world, Thing.class, Shape.circle(0.2f), new Vec3(0, 0.2f, 0));
        Body body = ball.add(new Body()).setPlanar(true);
        body.setVelocity(new Vec2(0, speed));
        float highest = 0;
        for (int tick = 0; tick < 900; tick++) {
            simulation.step();
            highest = Math.max(highest, ball.transform().position().y());
        }

        assertThat(highest).isCloseTo(0.2f + speed * speed / 2 / 9.81f, withinPercentage(3));
        assertThat(ball.transform().position().y()).isCloseTo(TOP + 0.2f, within(0.01f));
        assertThat(body.isSleeping()).isTrue();
    }
}
