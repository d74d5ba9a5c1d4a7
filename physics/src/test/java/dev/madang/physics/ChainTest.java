package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.physics.internal.index.Node;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Colliders on actors that are each the child of the one before. */
class ChainTest {
    private static final int LENGTH = 200;

    private final Lab lab = new Lab();
    private final List<Thing> links = new ArrayList<>();

    ChainTest() {
        for (int i = 0; i < LENGTH; i++) {
            Thing link = lab.fixed(Shape.box(new Vec3(0.2f, 0.1f, 0.3f)), i, 0, 0);
            link.transform().setParent(i == 0 ? null : links.get(i - 1));
            links.add(link);
        }
    }

    @Test
    void eachLinkIsWhereItsTransformSaysUnderTurnsMirrorsAndUnevenScales() {
        for (int i = 0; i < LENGTH; i += 7) {
            links.get(i).transform().setRotation(Quat.axisAngle(new Vec3(1, i % 3, 2), 25));
        }
        links.get(3).transform().setScale(new Vec3(1, 1.5f, 0.8f));
        links.get(40).transform().setScale(new Vec3(-1, 1, 1));

        assertEachIsInPlace();
    }

    @Test
    void everyMoveIsSeenWithAQueryAReparentingOrARestoreBetween() {
        lab.step(1);
        Snapshot straight = lab.simulation.capture();
        for (int moved : List.of(0, 0, 100, 0)) {
            links.get(moved).transform().translate(0, 1, 0);
            assertEachIsInPlace();
        }

        Thing hook = lab.fixed(Lab.BALL, 0, -9, 0);
        hook.transform().translate(0, -1, 0);
        links.get(50).transform().setParent(hook);
        hook.transform().translate(0, -1, 0);
        assertEachIsInPlace();

        lab.simulation.restore(straight);
        assertEachIsInPlace();
    }

    @Test
    void aSubsystemHearsOfEachLinkAFewTimesHoweverManyAboveItMove() {
        Counter counter = Subsystem.of(lab.world, Counter.class, host -> new Counter());
        links.forEach(link -> link.add(new Counted()));
        lab.step(1);
        counter.changes = 0;

        links.forEach(link -> link.transform().translate(0, 0.01f, 0));

        assertThat(counter.changes).isBetween(LENGTH, 2 * LENGTH);
    }

    private void assertEachIsInPlace() {
        for (Thing link : links) {
            Node node = PhysicsSystem.of(lab.world).index.describe(link);
            assertThat(node.position().distanceTo(link.at())).isLessThan(0.002f);
            assertThat(node.rotation().dot(link.transform().worldRotation())).isGreaterThan(0.9999f);
        }
    }

    static final class Counted extends Component {
        Counted() {
            Subsystem.link(this, counted -> Subsystem.of(counted.world(), Counter.class, host -> new Counter()));
        }
    }

    private static final class Counter implements Subsystem {
        int changes;

        @Override
        public void changed(Actor actor) {
            changes++;
        }

        @Override
        public void removed(Actor actor) {}
    }
}
