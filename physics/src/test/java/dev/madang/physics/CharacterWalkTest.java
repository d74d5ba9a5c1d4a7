package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A character among things that stand still. */
class CharacterWalkTest extends CharacterScene {
    /** A floor, and a wall along it at Z = 1, from X = -2 to 10. */
    static final TriangleMesh CORRIDOR = corridor();

    private static TriangleMesh corridor() {
        List<Vec3> vertices = new ArrayList<>();
        for (int x = -4; x < 20; x++) {
            for (int row = -4; row < 6; row++) {
                for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
                    float across = (row + (corner >> 1)) / 2f;
                    vertices.add(new Vec3((x + (corner & 1)) / 2f, Math.max(0, across), 1 + Math.min(0, across)));
                }
            }
        }
        return TriangleMesh.of(
                "corridor", vertices, IntStream.range(0, vertices.size()).toArray());
    }

    @Test
    void itFallsWithNoInputLandsAndThenStaysExactlyStill() {
        Course.Block floor = Course.floor(world);
        place(new Vec3(0, 3, 0));

        simulation.step(30);
        assertThat(hiker.feet().y()).isCloseTo(3 - 9.81f / 8, within(1e-3f));
        assertThat(character.isGrounded()).isFalse();

        simulation.step(30);
        Vec3 rest = hiker.feet();
        simulation.step(10);
        assertAt(0, 0, 0);
        assertThat(hiker.feet()).isEqualTo(rest);
        assertThat(character.ground()).isSameAs(floor);
    }

    @Test
    void aJumpIsAsHighAsItsSpeedSaysAndOnlyFromTheGround() {
        Course.floor(world);
        simulation.step(3);

        assertThat(character.jump(5)).isTrue();
        float highest = 0;
        for (int i = 0; i < 58; i++) {
            simulation.step();
            highest = Math.max(highest, hiker.feet().y());
            assertThat(character.jump(5)).isFalse();
        }
        simulation.step(6);

        assertThat(highest).isCloseTo(25 / (2 * 9.81f), within(0.01f));
        assertThat(character.isGrounded()).isTrue();
    }

    @Test
    void aCeilingEndsAJump() {
        Course.floor(world);
        Course.slab(world, -5, 5, 6.1f);
        simulation.step(3);

        character.jump(8);
        simulation.step(20);

        assertThat(character.isGrounded()).isTrue();
    }

    @Test
    void itSlidesAlongAWallAndStopsInACorner() {
        Course.floor(world);
        Course.slab(world, 1, 2, 3);
        Course.solid(world, Shape.box(new Vec3(9, 9, 1)), new Vec3(0, 0, 4.5f));

        walk(new Vec3(3, 0, 3), 60);
        assertAt(0.6f, 0, 3);

        walk(new Vec3(3, 0, 3), 20);
        assertAt(0.6f, 0, 3.6f);
        assertThat(character.velocity().length()).isLessThan(1e-3f);
    }

    @Test
    void noSpeedTakesItThroughAThinWall() {
        Course.floor(world);
        Course.slab(world, 5, 5.01f, 3);

        walk(east(900), 5);

        assertAt(4.6f, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(floats = {10, 30, 45})
    void itClimbsStandsOnAndDescendsASlopeWithinTheLimit(float degrees) {
        Course.floor(world);
        Course.ramp(world, degrees);

        walkOnGround(east(6), 60);
        float height = (4 * Maths.sin(degrees) + 0.4f) / Maths.cos(degrees) - 0.4f;
        assertAt(6, height, 0);
        walkOnGround(Vec3.ZERO, 20);
        assertAt(6, height, 0);
        assertThat(character.groundNormal().y()).isCloseTo(Maths.cos(degrees), within(1e-3f));

        walkOnGround(east(-6), 60);
        assertAt(0, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(floats = {47, 60, 80})
    void aSteeperSlopeIsAWallThatItSlidesDown(float degrees) {
        Course.floor(world);
        Course.ramp(world, degrees);

        walkOnGround(new Vec3(4, 0, 1), 60);
        assertThat(hiker.feet().y()).isLessThan(0.02f);
        assertThat(hiker.feet().z()).isCloseTo(1, within(0.01f));

        place(new Vec3(2 + Maths.cos(degrees), 3, 0));
        walk(east(4), 90);
        assertThat(hiker.feet().y()).isLessThan(0.04f);
        assertThat(character.isGrounded()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0.18, 0.25, 4", "0.18, 0.25, 15", "0.3, 0.4, 4", "0.2, 0.3, 1.5"})
    void itTakesStairsBothWaysAtFullSpeedWithoutLeavingTheGround(float rise, float tread, float speed) {
        Course.floor(world);
        Course.stairs(world, rise, tread);
        place(east(1));
        int ticks = Math.round(360 / speed);

        walkOnGround(east(speed), ticks);
        assertThat(hiker.feet().y()).isCloseTo(10 * rise, within(0.02f));
        assertThat(hiker.feet().x()).isCloseTo(7, within(0.1f));

        walkOnGround(east(-speed), ticks);
        assertThat(hiker.feet().y()).isCloseTo(0, within(0.02f));
    }

    @Test
    void aThinCharacterCreepsUpAStepThatIsHigherThanItsRadius() {
        Course.floor(world);
        Course.slab(world, 0.25f, 9, 0.3f);
        hiker.collider.setShape(Shape.capsule(0.2f, 1.8f));

        walkOnGround(east(0.25f), 80);

        assertThat(hiker.feet().y()).isCloseTo(0.3f, within(0.02f));
    }

    @Test
    void aStepAboveTheLimitStopsIt() {
        Course.floor(world);
        Course.slab(world, 1, 9, 0.33f);

        walkOnGround(east(4), 40);
        assertAt(0.6f, 0, 0);

        character.setStepHeight(0.35f);
        walkOnGround(east(4), 30);
        assertAt(2.6f, 0.33f, 0);
    }

    @Test
    void itFallsOffALedgeThatIsDeeperThanItSnaps() {
        Course.slab(world, -9, 1, 0);
        Course.slab(world, 1, 20, -2);

        walk(east(4), 30);
        assertThat(character.isGrounded()).isFalse();

        walk(east(4), 45);
        assertAt(5, -2, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noSeamInAFloorOrWallSlowsOrLiftsIt(boolean mesh) {
        if (mesh) {
            Course.solid(world, Shape.mesh(CORRIDOR), Vec3.ZERO);
        }
        for (int x = -2; x < 10 && !mesh; x++) {
            for (Vec3 tile : List.of(
                    new Vec3(x, -0.5f, 0), new Vec3(x, -0.5f, 1), new Vec3(x, 0.5f, 1.5f), new Vec3(x, 1.5f, 1.5f))) {
                Course.solid(world, Shape.box(Vec3.ONE), tile);
            }
        }
        character.setStepHeight(0);
        walk(new Vec3(0, 0, 3), 20);

        for (int i = 0; i < 150; i++) {
            if (i == 80) {
                character.jump(4);
            }
            walk(new Vec3(3, 0, 2), 1);
            assertThat(character.velocity().x()).isCloseTo(3, within(0.01f));
            assertThat(character.velocity().z()).isCloseTo(0, within(0.01f));
            if (i < 80) {
                assertThat(character.velocity().y()).isCloseTo(0, within(0.01f));
            }
        }
        assertAt(7.5f, 0, 0.6f);
    }

    @Test
    void itFitsThroughATunnelOfItsOwnHeight() {
        Course.floor(world);
        Course.slab(world, 1, 3, 5.8f);

        walkOnGround(east(4), 60);

        assertThat(hiker.feet().x()).isCloseTo(4, within(0.1f));
    }

    @Test
    void itCanJumpOutOfASteepCrevice() {
        Course.ramp(world, 60);
        Course.ramp(world, -60);
        place(new Vec3(2.1f, 2, 0));

        simulation.step(70);

        assertAt(2, 0.41f, 0);
        assertThat(character.jump(5)).isTrue();
    }

    @Test
    void itGetsOutOfAFloorAndOutOfAPileOfTiles() {
        Course.floor(world);
        place(new Vec3(0, -1, 0));
        simulation.step(2);
        assertAt(0, 0, 0);

        for (int i = 0; i < 27; i++) {
            int level = i / 3 % 3, row = i / 9;
            Course.solid(world, Shape.box(Vec3.ONE), new Vec3(i % 3 - 1, level + 0.5f, row - 1));
        }
        simulation.step(30);

        Shape core = Shape.capsule(0.39f, 1.78f);
        Vec3 middle = hiker.feet().plus(new Vec3(0, 0.9f, 0));
        assertThat(Physics.of(world).overlap(core, middle, Quat.IDENTITY, Filter.SOLID.ignoring(hiker), new Hits()))
                .isZero();
        assertThat(character.isGrounded()).isTrue();
    }

    @Test
    void aRandomWalkThroughRubbleNeverEndsInsideIt() {
        Random random = new Random(4);
        Course.floor(world);
        for (int i = 0; i < 60; i++) {
            Vec3 size = new Vec3(random.nextFloat(0.2f, 2), random.nextFloat(0.2f, 2), random.nextFloat(0.2f, 2));
            Course.solid(world, Shape.box(size), new Vec3(random.nextFloat(-5, 5), 0, random.nextFloat(-5, 5)))
                    .transform()
                    .setRotation(Quat.axisAngle(size, random.nextFloat(360)));
        }
        place(new Vec3(0, 2, 0));
        Shape core = Shape.capsule(0.39f, 1.78f);
        float travelled = 0;

        for (int turn = 0; turn < 30; turn++) {
            Vec3 goal = new Vec3(random.nextFloat(-4, 4), hiker.feet().y(), random.nextFloat(-4, 4));
            Vec3 velocity = goal.minus(hiker.feet()).normalized().times(5);
            character.jump(turn % 3 * 2);
            for (int i = 0; i < 20; i++) {
                Vec3 before = hiker.feet();
                walk(velocity, 1);
                Vec3 middle = hiker.feet().plus(new Vec3(0, 0.9f, 0));
                assertThat(Physics.of(world)
                                .overlap(core, middle, Quat.IDENTITY, Filter.SOLID.ignoring(hiker), new Hits()))
                        .isZero();
                assertThat(hiker.feet().distanceTo(before)).isLessThan(0.5f);
                travelled += hiker.feet().distanceTo(before);
            }
        }
        assertThat(travelled).isGreaterThan(20);
    }

    @Test
    void aPlanarCharacterRunsAndJumpsInItsPlane() {
        character.setPlanar(true);
        Course.solid(world, Shape.rectangle(new Vec2(30, 1)), new Vec3(0, -0.5f, 0));
        Course.solid(world, Shape.rectangle(new Vec2(4, 1)), new Vec3(3, 0.5f, 0));
        // Off the plane, this would turn another character aside.
        Course.solid(world, Shape.circle(1), new Vec3(4.5f, 2, 0.5f));

        walk(new Vec3(4, 0, 4), 20);
        assertAt(0.6f, 0, 0);
        character.jump(6);
        for (int i = 0; i < 80; i++) {
            character.walk(4);
            simulation.step();
        }

        assertThat(hiker.feet().y()).isCloseTo(1, within(0.02f));
        assertThat(hiker.feet().x()).isCloseTo(3.19f, within(0.03f));
        assertThat(hiker.feet().z()).isZero();
    }

    @Test
    void mistakesNameTheActor() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> character.walk(Float.NaN))
                .withMessageContaining("Hiker");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> character.setSlopeLimit(90))
                .withMessageContaining("Hiker");

        hiker.collider.setShape(Shape.box(Vec3.ONE));
        assertThatThrownBy(simulation::step)
                .hasStackTraceContaining("Hiker")
                .hasStackTraceContaining("a capsule or a sphere");
    }

    @ParameterizedTest
    @CsvSource({"0.6, true", "0.3, false", "0, false"})
    void itKeepsToTheGroundOverADropOnlyWithinItsSnapDistance(float snapDistance, boolean staysGrounded) {
        Lab.place(world, Lab.Thing.class, Shape.box(new Vec3(2, 1, 2)), new Vec3(0, -0.5f, 0));
        Lab.place(world, Lab.Thing.class, Shape.box(new Vec3(20, 1, 2)), new Vec3(0, -1, 0));
        character.setSnapDistance(snapDistance);
        walk(Vec3.ZERO, 2);

        boolean alwaysGrounded = true;
        for (int tick = 0; tick < 60; tick++) {
            walk(east(4), 1);
            alwaysGrounded &= character.isGrounded();
        }

        assertThat(alwaysGrounded).isEqualTo(staysGrounded);
        assertAt(4, -0.5f, 0);
    }
}
