package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Maths;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A floor of flush tiles must act as one slab does, and a real edge must stay one. */
class SeamsTest {
    private static final List<Shape> SHAPES = List.of(Lab.CUBE, Lab.BALL, Shape.box(new Vec3(0.4f, 1, 0.7f)));

    static final TriangleMesh WHOLE_GRID = Floor.grid(8);
    static final TriangleMesh ONE_SQUARE = Floor.grid(1);

    @ParameterizedTest
    @EnumSource
    void nothingSlowsLiftsOrTurnsWhatGlides(Floor floor) {
        Random random = new Random(1);
        for (int scene = 0; scene < 12; scene++) {
            Lab lab = floor.build();
            Lab.Thing glider = lab.loose(SHAPES.get(scene % 3), random.nextFloat(1, 2), 0.5f, random.nextFloat(1, 2));
            glider.collider.setFriction(0);
            lab.step(10);
            float angle = random.nextFloat(90);
            float speed = random.nextFloat(2, 20);
            Vec3 velocity = new Vec3(Maths.cos(angle), 0, Maths.sin(angle)).times(speed);
            glider.body().setVelocity(velocity);

            for (int tick = 0; tick < 5 * 60 / speed; tick++) {
                lab.step(1);
                assertThat(glider.at().y()).as("scene %d", scene).isCloseTo(0.5f, within(0.003f));
            }

            assertThat(glider.body().velocity().distanceTo(velocity))
                    .as("scene %d", scene)
                    .isLessThan(speed / 100);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBallBouncesStraightUpBesideASeam(Floor floor) {
        Random random = new Random(2);
        for (int scene = 0; scene < 12; scene++) {
            Lab lab = floor.build();
            Lab.Thing ball = lab.loose(
                    Lab.BALL,
                    random.nextFloat(3.85f, 4.15f),
                    random.nextFloat(2, 3.5f),
                    random.nextFloat(3.85f, 4.15f));
            ball.collider.setRestitution(0.8f);

            lab.step(55);

            Vec3 velocity = ball.body().velocity();
            assertThat(velocity.y()).isPositive();
            assertThat(Math.abs(velocity.x()) + Math.abs(velocity.z()))
                    .as("scene %d", scene)
                    .isLessThan(0.02f);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 0.5f, 0.25f, 0.1f})
    void aBoxBouncesOnTilesAsOnASlab(float tile) {
        for (int scene = 0; scene < 10; scene++) {
            Lab lab = new Lab();
            for (float x = -2; x < 6; x += tile) {
                lab.fixed(Shape.box(new Vec3(tile, tile, 8)), x, -tile / 2, 0);
            }
            Lab.Thing box = lab.loose(Lab.CUBE, 0.013f + scene / 10f, 1.5f, 0);
            box.collider.setFriction(0).setRestitution(0.9f);
            box.body().setPlanar(scene < 5).setVelocity(new Vec3(scene % 2 * 3, 0, 0));
            lab.step(32);
            float top = 0;
            for (int tick = 0; tick < 30; tick++) {
                lab.step(1);
                top = Math.max(top, box.at().y() - 0.5f);
            }

            assertThat(top).as("scene %d", scene).isCloseTo(0.81f, within(0.02f));
            assertThat(box.body().angularVelocity().length())
                    .as("scene %d", scene)
                    .isLessThan(2);
        }
    }

    @Test
    void aRaftOfFlushCollidersGlidesOverAPost() {
        Random random = new Random(3);
        for (int scene = 0; scene < 12; scene++) {
            Lab lab = new Lab();
            lab.fixed(Shape.box(new Vec3(6, 1, 2)), 0, -0.5f, 0).collider.setFriction(0);
            Lab.Thing raft = lab.loose(Lab.CUBE, -1.5f - random.nextFloat(), 0.5f, 0);
            for (int x = 1; x <= 5; x++) {
                raft.add(new Collider(Lab.CUBE)).setOffset(new Vec3(x, 0, 0));
                raft.add(new Collider(Lab.CUBE)).setOffset(new Vec3(-x, 0, 0));
            }
            lab.step(10);
            float speed = random.nextFloat(2, 12);
            raft.body().setVelocity(new Vec3(speed, 0, 0));

            lab.step((int) (3.5f * 60 / speed));

            assertThat(raft.body().velocity().distanceTo(new Vec3(speed, 0, 0)))
                    .as("scene %d", scene)
                    .isLessThan(speed / 100);
        }
    }

    @Test
    void aLowKerbStillStopsABox() {
        Lab lab = Floor.TILES.build();
        lab.fixed(Shape.box(new Vec3(1, 0.02f, 8)), 4.5f, 0.01f, 4);
        Lab.Thing box = lab.loose(Lab.CUBE, 2, 0.5f, 4);
        box.collider.setFriction(0);
        box.body().setRotationLocked(true).setVelocity(new Vec3(2, 0, 0));

        lab.step(90);

        assertThat(box.at().x()).isCloseTo(3.5f, within(0.01f));
    }

    @Test
    void aPlankThatLeansOnAStepDoesNotSinkIntoTheSeamUnderItsFoot() {
        Lab lab = Floor.TILES.build();
        lab.fixed(Shape.box(new Vec3(1, 0.2f, 8)), 4.5f, 0.1f, 4);
        Lab.Thing plank = lab.loose(Shape.box(new Vec3(2.5f, 0.1f, 0.5f)), 3.24f, 0.18f, 3.5f);
        plank.transform().setAngle(5.7f);

        lab.step(120);

        assertThat(plank.transform().toWorld(new Vec3(-1.25f, -0.05f, 0)).y()).isCloseTo(0, within(0.002f));
    }

    /** Each is 8 m square, with its top at 0. */
    enum Floor {
        TILES,
        ONE_ACTOR,
        TRIANGLES,
        MESHES;

        Lab build() {
            Lab lab = new Lab();
            Lab.Thing whole = lab.fixed(Lab.BALL, 0, 0, 0);
            whole.collider.setOffset(new Vec3(0, -9, 0));
            if (this == TRIANGLES) {
                lab.fixed(Shape.mesh(WHOLE_GRID), 0, 0, 0);
                return lab;
            }
            for (int x = 0; x < 8; x++) {
                for (int z = 0; z < 8; z++) {
                    Vec3 middle = new Vec3(x + 0.5f, -0.5f, z + 0.5f);
                    switch (this) {
                        case ONE_ACTOR -> whole.add(new Collider(Lab.CUBE)).setOffset(middle);
                        case MESHES -> lab.fixed(Shape.mesh(ONE_SQUARE), x, 0, z);
                        default -> lab.fixed(Lab.CUBE, middle.x(), middle.y(), middle.z());
                    }
                }
            }
            return lab;
        }

        private static TriangleMesh grid(int size) {
            List<Vec3> corners = new ArrayList<>();
            for (int x = 0; x < size; x++) {
                for (int z = 0; z < size; z++) {
                    for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
                        corners.add(new Vec3(x + (corner >> 1), 0, z + (corner & 1)));
                    }
                }
            }
            return TriangleMesh.of(
                    "grid " + size, corners, IntStream.range(0, corners.size()).toArray());
        }
    }
}
