package dev.madang.physics.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec3;
import dev.madang.physics.Shape;
import dev.madang.physics.internal.geometry.Sample.Form;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks every pair of shapes against brute force, on seeded random scenes. */
class NarrowphaseTest {
    private static final int ROUNDS = Integer.getInteger("geometry.rounds", 40);
    private static final float MARGIN = 0.3f;

    private final Narrowphase narrowphase = new Narrowphase();
    private final GeometryHit hit = new GeometryHit();
    private final Random random = new Random(7);

    static Stream<Arguments> pairs() {
        return Arrays.stream(Form.values())
                .filter(first -> first != Form.MESH)
                .flatMap(first -> Arrays.stream(Form.values()).map(second -> Arguments.of(first, second)));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void contactsAndOverlapsAgreeWithBruteForce(Form first, Form second) {
        int touching = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Sample a = Sample.of(first, random, 1), b = Sample.of(second, random, 0.7f);
            float gap = a.gapTo(b);
            String scene = "round " + round + ", gap " + gap;
            if (Math.abs(gap) > 1e-4f) {
                assertThat(narrowphase.overlaps(a.solid(), a.pose(), b.solid(), b.pose()))
                        .as(scene)
                        .isEqualTo(narrowphase.overlaps(b.solid(), b.pose(), a.solid(), a.pose()))
                        .isEqualTo(gap < 0);
            }
            int count = narrowphase.collide(a.solid(), a.pose(), b.solid(), b.pose(), MARGIN);
            if (gap > MARGIN + 0.01f) {
                assertThat(count).as(scene).isZero();
            } else if (gap < MARGIN - 0.01f && second != Form.MESH) {
                assertThat(count).as(scene).isOne();
                checkManifold(narrowphase.manifold(0), a, b, gap, scene);
                touching++;
            } else if (gap < MARGIN - 0.01f) {
                // How deep a solid is in a folded surface has no one answer.
                assertThat(count).as(scene).isPositive();
                assertThat(deepest(count)).as(scene).isLessThan(Math.max(gap, 0) + 0.01f);
                assertThat(gap < 0 || deepest(count) > gap - 0.025f).as(scene).isTrue();
                touching++;
            }
        }
        assertThat(touching).isGreaterThan(ROUNDS / 8);
    }

    private void checkManifold(Manifold manifold, Sample a, Sample b, float gap, String scene) {
        Vec3 normal = new Vec3(manifold.normalX, manifold.normalY, manifold.normalZ);
        assertThat(normal.length()).as(scene).isCloseTo(1, within(1e-4f));
        assertThat(a.gapAlong(normal, b)).as(scene).isBetween(gap - 0.05f, gap + 1e-3f);
        if (gap > -0.1f) {
            assertThat(deepest(1)).as(scene).isCloseTo(gap, within(0.01f));
        }
        assertThat(deepest(1)).as(scene).isBetween(gap - 0.01f, Math.max(gap, 0) + 0.01f);
        for (int i = 0; i < manifold.count && gap > -0.1f; i++) {
            Vec3 point = new Vec3(manifold.x[i], manifold.y[i], manifold.z[i]);
            Vec3 half = normal.times(manifold.separation[i] / 2);
            // The further point of a tilted capsule is one radius below its axis, which is under its skin.
            boolean further = manifold.separation[i] > deepest(1);
            assertThat(Sample.at(point.minus(half)).gapTo(a))
                    .as(scene)
                    .isBetween(-0.01f - (further ? a.radius() : 0), 0.01f);
            assertThat(Sample.at(point.plus(half)).gapTo(b))
                    .as(scene)
                    .isBetween(-0.01f - (further ? b.radius() : 0), 0.01f);
        }
    }

    private float deepest(int manifolds) {
        float least = Float.POSITIVE_INFINITY;
        for (int m = 0; m < manifolds; m++) {
            for (int i = 0; i < narrowphase.manifold(m).count; i++) {
                least = Math.min(least, narrowphase.manifold(m).separation[i]);
            }
        }
        return least;
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void castsStopWhereBruteForceFirstTouches(Form first, Form second) {
        int hits = 0;
        for (int round = 0; round < ROUNDS / 3; round++) {
            Sample a = Sample.of(first, random, 3), b = Sample.of(second, random, 0.5f);
            Vec3 way = Sample.point(random, 1).minus(a.position()).normalized();
            boolean found =
                    narrowphase.cast(a.solid(), a.pose(), way.x(), way.y(), way.z(), 4, b.solid(), b.pose(), hit);
            hits += checkHit(found, a, way, b, "round " + round);
        }
        assertThat(hits).isPositive();
    }

    @ParameterizedTest
    @EnumSource
    void raysStopWhereBruteForceFirstTouches(Form form) {
        int hits = 0;
        for (int round = 0; round < 2 * ROUNDS; round++) {
            Sample target = Sample.of(form, random, 0.3f);
            Vec3 from = Sample.point(random, round % 4 == 0 ? 0.6f : 3);
            Vec3 way = round % 8 == 0
                    ? Vec3.Y
                    : Sample.point(random, 0.6f).minus(from).normalized();
            boolean found = narrowphase.raycast(
                    target.solid(), target.pose(), from.x(), from.y(), from.z(), way.x(), way.y(), way.z(), 4, hit);
            hits += checkHit(found, Sample.at(from), way, target, "round " + round);
        }
        assertThat(hits).isGreaterThan(ROUNDS / 4);
    }

    /** Returns 1 for a hit from outside. */
    private int checkHit(boolean found, Sample moving, Vec3 way, Sample target, String scene) {
        Vec3 normal = new Vec3(hit.normalX, hit.normalY, hit.normalZ);
        assertThat(found && hit.startedInside).as(scene).isEqualTo(moving.gapTo(target) < 0);
        if (found && hit.startedInside) {
            assertThat(hit.distance).isZero();
            assertThat(normal).isEqualTo(way.times(-1));
            return 0;
        }
        // Stepping by the gap never passes through anything.
        float end = found ? hit.distance - 0.01f : 4;
        for (float along = 0; along < end; ) {
            float gap = moving.moved(way.times(along)).gapTo(target);
            assertThat(gap).as(scene).isPositive();
            along += Math.max(gap, 0.05f);
        }
        if (!found) {
            return 0;
        }
        Sample stopped = moving.moved(way.times(hit.distance));
        Vec3 point = new Vec3(hit.x, hit.y, hit.z);
        assertThat(stopped.gapTo(target)).as(scene).isCloseTo(0, within(1e-3f));
        assertThat(Sample.at(point).gapTo(target)).as(scene).isCloseTo(0, within(1e-3f));
        assertThat(Sample.at(point).gapTo(stopped)).as(scene).isCloseTo(0, within(1e-3f));
        assertThat(normal.dot(way)).as(scene).isNegative();
        if (!target.solid().isMesh()) {
            assertThat(target.gapAlong(normal, stopped)).as(scene).isCloseTo(0, within(1e-3f));
        }
        return 1;
    }

    @ParameterizedTest
    @EnumSource(names = "MESH", mode = EnumSource.Mode.EXCLUDE)
    void solidsInExactlyOnePlaceArePushedApart(Form form) {
        Sample a = Sample.of(form, random, 1);

        assertThat(narrowphase.collide(a.solid(), a.pose(), a.solid(), a.pose(), 0))
                .isOne();

        checkManifold(narrowphase.manifold(0), a, a, a.gapTo(a), "itself");
    }

    @Test
    void aTinyGapAboveAHugeFloorStillHasAnUpwardNormal() {
        Solid floor = Solid.of(Shape.box(new Vec3(2000, 1, 2000)), Vec3.ONE);
        Solid box = Solid.of(Shape.box(Vec3.ONE), Vec3.ONE);

        assertThat(narrowphase.cast(box, new Pose().set(700, 3, -41, 0, 0, 0, 1), 0, -1, 0, 9, floor, new Pose(), hit))
                .isTrue();

        assertThat(hit.distance).isCloseTo(2, within(1e-4f));
        assertThat(hit.normalY).isCloseTo(1, within(1e-6f));
    }

    @Test
    void resultsDoNotDependOnEarlierCallsAndNothingIsAllocatedOnceWarm() {
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            for (Form form : Form.values()) {
                samples.add(Sample.of(form, random, 0.8f));
            }
        }
        Sample[] all = samples.toArray(Sample[]::new);
        int fresh = 0;
        for (Sample a : all) {
            for (Sample b : all) {
                fresh += digest(new Narrowphase(), a, b);
            }
        }
        assertThat(digestAll(all)).isEqualTo(digestAll(all)).isEqualTo(fresh);

        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        int again = digestAll(all);
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;

        assertThat(again).isEqualTo(fresh);
        assertThat(allocated).as("bytes for 400 pairs").isLessThan(400);
    }

    private int digestAll(Sample[] all) {
        int sum = 0;
        for (Sample b : all) {
            for (Sample a : all) {
                sum += digest(narrowphase, a, b);
            }
        }
        return sum;
    }

    private int digest(Narrowphase with, Sample a, Sample b) {
        int sum = with.overlaps(a.solid(), a.pose(), b.solid(), b.pose()) ? 1 : 0;
        for (int m = with.collide(a.solid(), a.pose(), b.solid(), b.pose(), MARGIN) - 1; m >= 0; m--) {
            Manifold manifold = with.manifold(m);
            for (int i = 0; i < manifold.count; i++) {
                sum = 31 * sum + manifold.feature[i];
                sum += Float.floatToIntBits(manifold.x[i] + manifold.separation[i] + manifold.normalY);
            }
        }
        if (with.raycast(b.solid(), b.pose(), a.pose().x, 3, a.pose().z, 0, -1, 0, 9, hit)) {
            sum += Float.floatToIntBits(hit.distance + hit.normalX);
        }
        if (!a.solid().isMesh() && with.cast(a.solid(), a.pose(), 0, -1, 0, 9, b.solid(), b.pose(), hit)) {
            sum += Float.floatToIntBits(hit.distance + hit.normalX);
        }
        return sum;
    }
}
