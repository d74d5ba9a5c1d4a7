package dev.madang.physics.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.ConvexHull;
import dev.madang.physics.Shape;
import dev.madang.physics.TriangleMesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolidTest {
    private final Random random = new Random(11);

    private static Solid hull(List<Vec3> points) {
        return Solid.of(Shape.hull(ConvexHull.of("hull", points)), Vec3.ONE);
    }

    @ParameterizedTest
    @EnumSource(names = "MESH", mode = EnumSource.Mode.EXCLUDE)
    void massAndRadiiAgreeWithSampling(Sample.Form form) {
        Solid solid = Sample.of(form, random, 1).solid();
        Narrowphase narrowphase = new Narrowphase();
        GeometryHit hit = new GeometryHit();
        Pose origin = new Pose();
        float reach = solid.outerRadius();
        int tries = 200_000, inside = 0;
        double drift = 0, aboutX = 0, aboutY = 0, product = 0;
        float nearestOutside = reach;
        for (int i = 0; i < tries; i++) {
            Vec3 arm = Sample.point(random, reach), point = arm.plus(solid.centroid());
            if (narrowphase.raycast(solid, origin, point.x(), point.y(), point.z(), 1, 0, 0, 0, hit)) {
                inside++;
                drift += arm.x() + arm.y() + arm.z();
                aboutX += arm.y() * arm.y() + arm.z() * arm.z();
                aboutY += arm.x() * arm.x() + arm.z() * arm.z();
                product -= arm.x() * arm.y();
            } else {
                nearestOutside = Math.min(nearestOutside, arm.length());
            }
        }
        double error = 0.04 * solid.inertia(0, 0);
        assertThat(8.0 * reach * reach * reach * inside / tries)
                .isCloseTo(solid.volume(), within(0.04 * solid.volume()));
        assertThat(drift / inside).isCloseTo(0, within(0.02));
        assertThat(aboutX / inside).isCloseTo(solid.inertia(0, 0), within(error));
        assertThat(aboutY / inside).isCloseTo(solid.inertia(1, 1), within(error));
        assertThat(product / inside).isCloseTo(solid.inertia(0, 1), within(error));
        assertThat(solid.innerRadius()).isBetween(nearestOutside - 0.03f, nearestOutside + 1e-5f);
    }

    @ParameterizedTest
    @EnumSource
    void boundsHoldTheSolid(Sample.Form form) {
        for (int round = 0; round < 20; round++) {
            Sample sample = Sample.of(form, random, 5);
            Bounds box = new Bounds();
            sample.solid().bounds(sample.pose(), box);
            box.grow(1e-5f - sample.radius());
            assertThat(sample.pieces().stream().flatMap(List::stream))
                    .allMatch(p -> box.overlaps(new Bounds().set(p.x(), p.y(), p.z(), p.x(), p.y(), p.z())));
        }
    }

    @Test
    void aTurnedLatticeBecomesSixFacesAndEightCorners() {
        for (int round = 0; round < 40; round++) {
            Quat turn = Quat.axisAngle(Sample.direction(random), 9 * round);
            List<Vec3> points = new ArrayList<>();
            for (int i = 0; i < 64; i++) {
                points.add(turn.rotate(new Vec3(i & 3, 2 * (i >> 2 & 3), i >> 4)));
            }
            Collections.shuffle(points, random);

            Solid solid = hull(points);

            assertThat(solid.core.faces.length).isEqualTo(6);
            assertThat(solid.core.vertexCount).isEqualTo(8);
            assertThat(solid.volume()).isCloseTo(54, within(1e-3f));
        }
    }

    @Test
    void aHullIsClosedAndHoldsItsCloud() {
        for (int round = 0; round < 30; round++) {
            boolean ball = round % 2 == 0;
            List<Vec3> points = Stream.generate(() -> ball ? Sample.direction(random) : Sample.point(random, 1))
                    .limit(4 + 5L * round)
                    .toList();

            Polytope core = hull(points).core;

            assertThat(core.vertexCount - core.edges.length / 4 + core.faces.length)
                    .isEqualTo(2);
            for (int f = 0; f < core.faces.length; f++) {
                int face = f;
                assertThat(points)
                        .allMatch(p -> core.facing(face, p.x(), p.y(), p.z()) < core.planes[4 * face + 3] + 1e-3f);
            }
        }
    }

    @Test
    void fingerprintsFollowTheContent() {
        List<Vec3> small = Sample.corners(Vec3.ONE), large = Sample.corners(Vec3.ONE.times(2));

        assertThat(ConvexHull.of("a", small).fingerprint())
                .isEqualTo(ConvexHull.of("b", small).fingerprint())
                .isNotEqualTo(ConvexHull.of("a", large).fingerprint());
        assertThat(TriangleMesh.of("a", small, 0, 1, 2).fingerprint())
                .isEqualTo(TriangleMesh.of("b", small, 0, 1, 2).fingerprint())
                .isNotEqualTo(TriangleMesh.of("a", small, 0, 1, 4).fingerprint());
    }

    @Test
    void badShapesSayWhatIsWrong() {
        assertThat(Solid.problem(Shape.circle(Float.NaN))).contains("radius", "NaN");
        assertThat(Solid.problem(Shape.capsule(1, 1.5f))).contains("twice its radius");
        assertThat(Solid.problem(Shape.rectangle(new Vec2(2, -1)))).contains("size", "-1");
        assertThat(Solid.problem(Shape.capsule(1, 2))).isNull();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Solid.of(Shape.sphere(0), Vec3.ONE))
                .withMessageContaining("radius");
    }

    @Test
    void badHullsAndMeshesAreRefusedByName() {
        List<Vec3> flat = List.of(Vec3.ZERO, Vec3.X, Vec3.Y, new Vec3(2, 0, 0));
        List<Vec3> broken = List.of(Vec3.ZERO, Vec3.X, Vec3.Y, new Vec3(0, 0, Float.NaN));
        for (List<Vec3> points : List.of(flat, broken, List.<Vec3>of(), Collections.nCopies(5, Vec3.X))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ConvexHull.of("rock", points))
                    .withMessageContaining("\"rock\"");
        }
        for (int[] indices : new int[][] {{0, 1}, {0, 1, 4}, {0, 1, 1}, {0, 1, 3}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> TriangleMesh.of("hill", broken, indices))
                    .withMessageContaining("\"hill\"");
        }
    }
}
