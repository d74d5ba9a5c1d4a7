package dev.madang.physics.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.ConvexHull;
import dev.madang.physics.Shape;
import dev.madang.physics.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a solver needs of contacts that last: enough points, the same names, and no bumps. */
class RestingContactTest {
    private static final Shape CUBE = Shape.box(Vec3.ONE);
    private static final Shape HULL = Shape.hull(ConvexHull.of("cube", Sample.corners(Vec3.ONE.times(0.5f))));

    private final Narrowphase narrowphase = new Narrowphase();
    private final Random random = new Random(3);

    /** Each is 1 m tall. */
    static Stream<Shape> shapes() {
        return Stream.of(CUBE, HULL, Shape.sphere(0.5f), Shape.capsule(0.2f, 1), Shape.box(new Vec3(0.02f, 1, 0.02f)));
    }

    /** Squares of 0.5 m from -4 to 4, with no shared vertices and mixed winding, and a height for each line along Z. */
    private static Shape ground(IntToDoubleFunction height) {
        List<Vec3> vertices = new ArrayList<>();
        for (int x = -8; x < 8; x++) {
            for (int z = -8; z < 8; z++) {
                for (int corner : new int[] {0, 1, 2, 1, 2, 3}) {
                    int line = x + (corner & 1);
                    vertices.add(new Vec3(line / 2f, (float) height.applyAsDouble(line), (z + (corner >> 1)) / 2f));
                }
            }
        }
        return Shape.mesh(TriangleMesh.of(
                "ground", vertices, IntStream.range(0, vertices.size()).toArray()));
    }

    private int collide(Shape below, Shape above, Vec3 place, Quat turn) {
        return narrowphase.collide(
                Solid.of(below, Vec3.ONE), new Pose(), Solid.of(above, Vec3.ONE), new Pose().set(place, turn), 0.05f);
    }

    @Test
    void aStackedBoxKeepsItsFourFeaturesWhileItTrembles() {
        collide(CUBE, CUBE, Vec3.Y, Quat.IDENTITY);
        int[] features = narrowphase.manifold(0).feature.clone();
        assertThat(features).doesNotHaveDuplicates();

        for (int round = 0; round < 200; round++) {
            Quat tremble = Quat.axisAngle(Sample.direction(random), 0.05f);
            assertThat(collide(CUBE, CUBE, Vec3.Y.plus(Sample.point(random, 0.002f)), tremble))
                    .isOne();
            assertThat(narrowphase.manifold(0).count).isEqualTo(4);
            assertThat(narrowphase.manifold(0).feature).containsExactly(features);
        }
    }

    @Test
    void aTwistedBoxOrHullStandsOnFourPointsAroundItsMiddle() {
        for (Shape shape : List.of(CUBE, HULL)) {
            collide(shape, shape, Vec3.Y, Quat.axisAngle(Vec3.Y, 30));

            Manifold manifold = narrowphase.manifold(0);
            assertThat(manifold.count).isEqualTo(4);
            assertThat(manifold.feature).doesNotHaveDuplicates();
            assertThat(IntStream.range(0, 4).mapToDouble(i -> manifold.x[i]).sum())
                    .isCloseTo(0, within(0.01));
            assertThat(IntStream.range(0, 4).mapToDouble(i -> manifold.z[i]).sum())
                    .isCloseTo(0, within(0.01));
        }
    }

    @Test
    void aLyingCapsuleRestsOnTwoPoints() {
        Shape log = Shape.capsule(0.25f, 2);
        collide(CUBE, log, new Vec3(0, 0.75f, 0), Quat.axisAngle(Vec3.Z, 90));
        assertThat(narrowphase.manifold(0).count).isEqualTo(2);

        collide(log, log, new Vec3(0.5f, 0.3f, 0), Quat.IDENTITY);
        assertThat(narrowphase.manifold(0).count).isEqualTo(2);
        assertThat(narrowphase.manifold(0).normalX).isCloseTo(1, within(1e-5f));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aFlatMeshOnlyEverPushesUp(Shape shape) {
        Shape flat = ground(line -> 0);
        for (int round = 0; round < 300; round++) {
            float gap = random.nextFloat(-0.06f, 0.03f);
            // Half of them have a side or their middle right at a seam.
            float x = round % 2 == 0 ? random.nextFloat(-2, 2) : random.nextFloat(-0.01f, 0.01f);
            Quat turn = Quat.axisAngle(Vec3.Y, round % 3 == 0 ? 0 : random.nextFloat(360));

            int count = collide(flat, shape, new Vec3(x, 0.5f + gap, random.nextFloat(-2, 2)), turn);

            assertThat(count).as("round " + round).isOne();
            Manifold manifold = narrowphase.manifold(0);
            assertThat(manifold.normalY).as("round " + round).isCloseTo(1, within(1e-5f));
            assertThat(manifold.separation[0]).isCloseTo(gap, within(1e-4f));
            assertThat(Arrays.copyOf(manifold.feature, manifold.count)).doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aRidgeIsARealEdge(Shape shape) {
        assertThat(collide(ground(line -> -Math.abs(line) / 2.0), shape, new Vec3(0, 0.495f, 0.1f), Quat.IDENTITY))
                .isOne();

        assertThat(narrowphase.manifold(0).normalY).isCloseTo(1, within(1e-4f));
        assertThat(narrowphase.manifold(0).separation[0]).isCloseTo(-0.005f, within(1e-4f));
    }

    @Test
    void aValleyPushesFromBothSides() {
        assertThat(collide(
                        ground(line -> Math.abs(line) / 2.0),
                        Shape.sphere(0.5f),
                        new Vec3(0, 0.7f, 0.1f),
                        Quat.IDENTITY))
                .isEqualTo(2);

        assertThat(narrowphase.manifold(0).normalX * narrowphase.manifold(1).normalX)
                .isCloseTo(-0.5f, within(1e-4f));
    }

    @Test
    void noRaySlipsBetweenTriangles() {
        Solid bumpy = Solid.of(ground(line -> line % 2 * 0.1), Vec3.ONE);
        GeometryHit hit = new GeometryHit();
        for (int x = -15; x <= 15; x++) {
            for (int z = -15; z <= 15; z++) {
                assertThat(narrowphase.raycast(
                                bumpy, new Pose(), x / 4f, 2, z / 4f, 0, -1, 0, Float.POSITIVE_INFINITY, hit))
                        .isTrue();
                assertThat(hit.distance).isCloseTo(2, within(0.101f));
            }
        }
    }
}
