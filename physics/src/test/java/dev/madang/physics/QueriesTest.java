package dev.madang.physics;

import static dev.madang.physics.Lab.BALL;
import static dev.madang.physics.Lab.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.physics.internal.geometry.GeometryHit;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.geometry.Solid;
import dev.madang.world.RandomStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueriesTest {
    private record Found(long id, float distance) {}

    private final Lab lab = new Lab();
    private final Physics physics = lab.physics;
    private final Hit hit = new Hit();
    private final Hits hits = new Hits();

    @Test
    void aRayGivesPointNormalAndDistanceAndPassesOutOfWhatItStartsIn() {
        lab.fixed(BALL, 0, 0, 0);
        Thing wall = lab.fixed(CUBE, 5, 0, 0);
        wall.transform().setScale(new Vec3(2, 1, 1));

        Hit found = physics.raycast(Vec2.ZERO, new Vec2(7, 0), Float.POSITIVE_INFINITY);

        assertThat(found.actor()).isSameAs(wall);
        assertThat(found.distance()).isEqualTo(4);
        assertThat(found.point()).isEqualTo(new Vec3(4, 0, 0));
        assertThat(found.normal().x()).isEqualTo(-1);
        assertThat(physics.raycast(Vec2.ZERO, Vec2.X, 3.9f)).isNull();
        assertThat(physics.raycast(Vec2.ZERO, Vec2.ZERO, 10)).isNull();
        assertThatThrownBy(() -> physics.raycast(Vec2.ZERO, Vec2.X, Float.NaN)).hasMessageContaining("distance");
    }

    @Test
    void aQuerySeesTriggersOnlyIfItsFilterAsks() {
        lab.fixed(CUBE, 5, 0, 0).component(Collider.class).setTrigger(true);

        assertThat(physics.raycast(Vec2.ZERO, Vec2.X, 20, Filter.SOLID, hit)).isFalse();
        assertThat(physics.raycast(Vec2.ZERO, Vec2.X, 20, Filter.SOLID.withTriggers(), hit))
                .isTrue();
    }

    @Test
    void aQuerySeesAChangeAtOnceAndTheOlderActorWinsATie() {
        Thing older = lab.fixed(CUBE, 9, 0, 0);
        Thing younger = lab.fixed(CUBE, 5, 0, 0);
        assertThat(physics.raycast(Vec2.ZERO, Vec2.X, 20).actor()).isSameAs(younger);

        older.transform().setPosition(5, 0, 0);
        assertThat(physics.raycast(Vec2.ZERO, Vec2.X, 20).actor()).isSameAs(older);

        older.despawn();
        assertThat(physics.cast(BALL, Vec2.ZERO, Vec2.X, 20, Filter.SOLID, hit)).isTrue();
        assertThat(hit.actor()).isSameAs(younger);
        assertThat(hit.distance()).isCloseTo(4, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void queriesAgreeWithBruteForce(long seed) {
        RandomStream random = new RandomStream(seed);
        lab.fixed(Shape.mesh(BodyTest.SHEET), 0, 0, 0);
        Jumble.scatter(lab, random, 60, 0);
        lab.world.all(Thing.class).forEach(thing -> thing.collider.setLayer(random.nextInt(32)));
        lab.world.spawn(Jumble.Meddler.class);
        int found = 0;
        for (int round = 0; round < 150; round++) {
            lab.step(1);
            List<Thing> things = lab.world.all(Thing.class);
            Filter filter = new Filter(
                    (int) random.nextLong() | 0x11111111,
                    random.chance(0.5f),
                    things.get(random.nextInt(things.size())).id());
            Vec3 from = random.inSphere(4).plus(Vec3.Y);
            Vec3 direction =
                    new Vec3(0, 0.5f, 0).plus(random.inSphere(2)).minus(from).normalized();
            found += compare(
                    things,
                    filter,
                    from,
                    direction,
                    Jumble.shape(random),
                    Jumble.rotation(random),
                    random.between(1, 9));
        }
        assertThat(found).isGreaterThan(300);
    }

    private int compare(List<Thing> things, Filter filter, Vec3 from, Vec3 d, Shape shape, Quat turn, float reach) {
        Narrowphase exact = new Narrowphase();
        GeometryHit where = new GeometryHit();
        Solid probe = Solid.of(shape, Vec3.ONE);
        Pose start = new Pose().set(from, turn);
        List<Found> rays = new ArrayList<>();
        List<Found> casts = new ArrayList<>();
        List<Found> overlaps = new ArrayList<>();
        for (Thing thing : things) {
            Collider collider = thing.collider;
            if (!collider.isEnabled()
                    || (filter.mask() & Layers.maskOf(collider.layer())) == 0
                    || (collider.isTrigger() && !filter.triggers())
                    || thing.id() == filter.ignoredId()) {
                continue;
            }
            Solid solid = Solid.of(collider.shape(), Vec3.ONE);
            Pose pose = new Pose().set(thing.at(), thing.transform().rotation());
            if (exact.raycast(solid, pose, from.x(), from.y(), from.z(), d.x(), d.y(), d.z(), reach, where)
                    && !where.startedInside) {
                rays.add(new Found(thing.id(), where.distance));
            }
            if (exact.cast(probe, start, d.x(), d.y(), d.z(), reach, solid, pose, where)) {
                casts.add(new Found(thing.id(), where.distance));
            }
            if (exact.overlaps(probe, start, solid, pose)) {
                overlaps.add(new Found(thing.id(), 0));
            }
        }
        rays.sort(Comparator.comparing(Found::distance));
        casts.sort(Comparator.comparing(Found::distance));

        physics.raycastAll(from, d, reach, filter, hits);
        assertSame(hits, rays);
        assertSame(
                physics.raycast(from, d, reach, filter, hit) ? List.of(hit) : List.of(),
                rays.stream().limit(1).toList());
        assertSame(
                physics.cast(shape, from, turn, d, reach, filter, hit) ? List.of(hit) : List.of(),
                casts.stream().limit(1).toList());
        physics.overlap(shape, from, turn, filter, hits);
        assertSame(hits, overlaps);
        return rays.size() + casts.size() + overlaps.size();
    }

    private static void assertSame(List<Hit> actual, List<Found> expected) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < actual.size(); i++) {
            assertThat(actual.get(i).actor().id()).isEqualTo(expected.get(i).id);
            assertThat(actual.get(i).distance()).isCloseTo(expected.get(i).distance, within(1e-3f));
        }
    }

    @Test
    void warmQueriesAllocateNothing() {
        Jumble.scatter(lab, new RandomStream(1), 60, 0);
        Vec3 from = new Vec3(-6, 2, 0);
        Vec3 middle = new Vec3(0, 2, 0);
        Shape wide = Shape.sphere(3);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewest = Long.MAX_VALUE;
        for (int round = 0; round < 10; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 20; i++) {
                physics.raycast(from, Vec3.X, 20, Filter.SOLID, hit);
                physics.raycastAll(from, Vec3.X, 20, Filter.SOLID, hits);
                physics.cast(CUBE, from, Quat.IDENTITY, Vec3.X, 20, Filter.SOLID, hit);
                physics.overlap(wide, middle, Quat.IDENTITY, Filter.SOLID, hits);
            }
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(hits).hasSizeGreaterThan(10);
        assertThat(fewest).isZero();
    }
}
