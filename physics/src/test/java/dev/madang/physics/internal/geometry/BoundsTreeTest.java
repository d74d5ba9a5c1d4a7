package dev.madang.physics.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BoundsTreeTest {
    private final Random random = new Random(5);
    private final BoundsTree<Bounds> tree = new BoundsTree<>();
    private final List<Bounds> items = new ArrayList<>();
    private final List<Integer> handles = new ArrayList<>();

    private static Bounds around(Vec3 point, float half) {
        return new Bounds()
                .set(point.x(), point.y(), point.z(), point.x(), point.y(), point.z())
                .grow(half);
    }

    private Bounds randomBox() {
        return around(Sample.point(random, 8), random.nextFloat(1.5f));
    }

    private void add(Bounds box) {
        items.add(box);
        handles.add(tree.insert(box, box));
    }

    private void churn() {
        add(randomBox());
        add(randomBox());
        int moved = random.nextInt(items.size()), gone = random.nextInt(items.size());
        Bounds box = items.get(moved);
        tree.move(handles.get(moved), random.nextBoolean() ? box.set(randomBox()) : box.grow(0.03f));
        tree.remove(handles.remove(gone));
        items.remove(gone);
    }

    @Test
    void queriesFindAllThatOverlapAndNothingFar() {
        for (int round = 0; round < 400; round++) {
            churn();
            Bounds area = randomBox(), near = new Bounds().set(area).grow(8 * BoundsTree.FATTENING);
            List<Bounds> found = new ArrayList<>();

            tree.query(area, found::add);

            assertThat(found).doesNotHaveDuplicates().isSubsetOf(items).allMatch(near::overlaps);
            assertThat(found.stream().filter(area::overlaps).count())
                    .isEqualTo(items.stream().filter(area::overlaps).count());
        }
    }

    @Test
    void sweepsFindAllThatAMovingBoxTouches() {
        for (int round = 0; round < 200; round++) {
            churn();
            Vec3 from = Sample.point(random, 8), way = round % 4 == 0 ? Vec3.Y.times(-1) : Sample.direction(random);
            float half = round % 3 * 0.4f;
            List<Bounds> found = new ArrayList<>();

            tree.sweep(around(from, half), way.x(), way.y(), way.z(), 6, (item, max) -> found.add(item) ? max : -1);

            for (int step = 0; step <= 60; step++) {
                assertThat(items.stream().filter(around(from.plus(way.times(step / 10f)), half)::overlaps))
                        .allMatch(found::contains);
            }
            assertThat(found).doesNotHaveDuplicates().allMatch(around(from, 6.5f + half)::overlaps);
        }
    }

    @Test
    void aVisitorCanShortenOrEndARayAndSearchAgain() {
        for (int i = 0; i < 100; i++) {
            add(around(Vec3.X.times(2 * i + 2), 0.5f));
        }
        List<Bounds> seen = new ArrayList<>(), within = new ArrayList<>();

        tree.raycast(0, 0, 0, 1, 0, 0, Float.POSITIVE_INFINITY, (item, max) -> {
            tree.query(item, within::add);
            return seen.add(item) ? 6 : max;
        });
        assertThat(seen).isEqualTo(items.subList(0, 3)).isEqualTo(within);

        seen.clear();
        tree.raycast(500, 0, 0, -1, 0, 0, 1000, (item, max) -> seen.add(item) ? -1 : max);
        assertThat(seen).containsExactly(items.get(99));
    }

    @Test
    void aSmallMoveCostsNothing() {
        add(around(Vec3.ZERO, 1));

        assertThat(tree.move(handles.get(0), around(Vec3.X.times(0.01f), 1))).isFalse();
        assertThat(tree.move(handles.get(0), around(Vec3.X, 1))).isTrue();
    }

    @Test
    void itStaysShallowForBoxesInARowOrInOnePlace() {
        for (int i = 0; i < 1024; i++) {
            add(around(Vec3.X.times(i + 9), 0.5f));
            add(around(Vec3.ZERO, 0.5f));
        }

        assertThat(tree.height()).isLessThan(30);
    }
}
