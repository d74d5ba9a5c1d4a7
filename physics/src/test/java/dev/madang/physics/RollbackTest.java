package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.world.RandomStream;
import dev.madang.world.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RollbackTest {
    private static final int TICKS = 500;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 5));
    }

    private static Lab busy(long seed) {
        Lab lab = new Lab();
        lab.fixed(seed % 2 == 0 ? Shape.mesh(BodyTest.SHEET) : Shape.box(new Vec3(40, 0.2f, 40)), 0, 0, 0);
        Jumble.scatter(lab, new RandomStream(seed), 24, 0);
        lab.world.spawn(Jumble.Meddler.class);
        return lab;
    }

    private static long[] hashes(Lab lab, int ticks) {
        long[] hashes = new long[ticks];
        for (int i = 0; i < ticks; i++) {
            lab.step(1);
            hashes[i] = lab.simulation.stateHash();
        }
        return hashes;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRestoreAtAnyTickReplaysBitForBitHereAndInANewWorld(long seed) {
        Lab lab = busy(seed);
        Lab other = new Lab();
        int sleepers = 0;
        for (int round = 0; round < TICKS / 50; round++) {
            Snapshot snapshot = lab.simulation.capture();
            long[] expected = hashes(lab, 50);

            for (Lab again : List.of(lab, other, new Lab())) {
                again.simulation.restore(snapshot);
                assertThat(hashes(again, 50)).as("round %d", round).isEqualTo(expected);
            }
            sleepers += (int) lab.world.all(Thing.class).stream()
                    .filter(thing ->
                            thing.find(Body.class) != null && thing.body().isSleeping())
                    .count();
        }
        assertThat(sleepers).as("the scene must cover sleep").isPositive();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theSyncTestPasses(long seed) {
        Lab lab = busy(seed);
        SyncTest.watch(lab.simulation);

        lab.step(TICKS);

        assertThat(lab.world.all(Jumble.Witness.class)).anyMatch(witness -> witness.heard != 0);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theTreesHistoryDoesNotMatter(long seed) {
        long[] expected = hashes(busy(seed), TICKS);
        Lab lab = busy(seed);
        Random order = new Random(seed);
        RandomStream random = new RandomStream(seed);

        for (int tick = 0; tick < TICKS; tick++) {
            // As a view may: move things anywhere and look, which rebuilds the tree, and have the writes undone.
            Engine.of(lab.simulation).presenter().readOnly(() -> {
                List<Thing> things = new ArrayList<>(lab.world.all(Thing.class));
                Collections.shuffle(things, order);
                for (Thing thing : things.subList(0, 4)) {
                    thing.transform().setPosition(random.inSphere(5));
                    lab.physics.raycast(Vec3.ZERO, Vec3.X, 1);
                }
            });
            assertThat(hashes(lab, 1)[0]).as("tick %d", tick).isEqualTo(expected[tick]);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anIslandMovesTheSameWithoutTheOthers(long seed) {
        List<List<int[]>> outcomes = new ArrayList<>();
        for (boolean alone : new boolean[] {false, true}) {
            Lab lab = new Lab();
            lab.floor();
            RandomStream random = new RandomStream(seed);
            for (float x : new float[] {-40, 0, 40}) {
                Jumble.scatter(lab, random, 16, x);
            }
            List<Thing> things = lab.world.all(Thing.class);
            List<Thing> middle = things.subList(17, 33);
            things.stream()
                    .skip(1)
                    .filter(thing -> alone && !middle.contains(thing))
                    .forEach(Thing::despawn);

            lab.step(300);

            outcomes.add(middle.stream()
                    .map(thing -> Engine.of(lab.simulation).state().record(thing.id()))
                    .toList());
        }
        assertThat(outcomes.get(1)).containsExactlyElementsOf(outcomes.get(0));
    }

    @Test
    void oneKinematicBodyMovesOnceAndCarriesEveryIslandAlike() {
        Lab lab = new Lab();
        Thing deck = lab.floor();
        deck.add(new Body()).setType(Body.Type.KINEMATIC).setVelocity(new Vec3(0, 0, 1));
        List<Thing> boxes = new ArrayList<>();
        List<Thing> hung = new ArrayList<>();
        for (int x = -50; x < 50; x += 2) {
            boxes.add(lab.loose(Lab.CUBE, x, 0.5f, 0));
            Thing ball = lab.loose(Lab.BALL, x, -3, 0);
            ball.add(new DistanceJoint()).connect(deck, ball.at(), new Vec3(x, -1, 0));
            hung.add(ball);
        }

        lab.step(60);

        assertThat(deck.at().z()).isCloseTo(1, within(1e-4f));
        for (List<Thing> alike : List.of(boxes, hung)) {
            Vec3 first = alike.get(0).at();
            assertThat(first.z()).isGreaterThan(0.5f);
            assertThat(alike)
                    .allMatch(each -> each.at().distanceTo(new Vec3(each.at().x(), first.y(), first.z())) < 0.01f);
        }
    }
}
