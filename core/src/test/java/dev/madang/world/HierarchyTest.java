package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mirrored and deep chains of parents. */
class HierarchyTest {
    static final class Rules extends GameRules<Player> {}

    static final class Part extends Actor {}

    private final Simulation simulation = Simulation.start(Rules.class, 1);
    private final World world = simulation.world();
    private final Random random = new Random(7);

    @Test
    void worldRotationAndScaleAgreeWithToWorldUnderAnyMirrors() {
        for (int i = 0; i < 200; i++) {
            Transform tip = chain(4).transform();
            Vec3 point = anyVector();

            Vec3 composed =
                    tip.worldRotation().rotate(point.times(tip.worldScale())).plus(tip.worldPosition());

            assertThat(composed.distanceTo(tip.toWorld(point))).isLessThan(1e-3f);
        }
    }

    @Test
    void aChangeOfParentMovesNoPointUnderAnyMirrors() {
        for (int i = 0; i < 200; i++) {
            Transform tip = chain(3).transform();
            Vec3 point = anyVector();
            Vec3 before = tip.toWorld(point);

            tip.setParent(i % 4 == 0 ? null : chain(3));

            assertThat(tip.toWorld(point).distanceTo(before)).isLessThan(1e-3f);
        }
    }

    @Test
    void aWorldRotationReadsBackAsItWasSet() {
        for (int i = 0; i < 200; i++) {
            Transform tip = chain(4).transform();
            Quat turn = anyTurn();
            Vec3 point = anyVector();

            tip.setWorldRotation(turn);

            assertThat(tip.worldRotation().rotate(point).distanceTo(turn.rotate(point)))
                    .isLessThan(1e-4f);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100, 256})
    void twoChainsJoinUpToTheDepthLimitAndNoFurther(int upperLength) {
        Part lowerHead = world.spawn(Part.class);
        below(lowerHead, 256 - upperLength);
        Actor upperTail = below(world.spawn(Part.class), upperLength - 1);
        Actor tooDeep = below(upperTail, 1);

        assertThatThrownBy(() -> lowerHead.transform().setParent(tooDeep))
                .hasMessageContaining("more than 256 ancestors");
        assertThat(lowerHead.transform().parent()).isNull();

        lowerHead.transform().setParent(upperTail);
        assertThat(lowerHead.transform().parent()).isSameAs(upperTail);
    }

    @Test
    void aRewindOfOneActorMakesNoLoopAndOneOfBothSwapsThemBack() {
        for (boolean both : new boolean[] {false, true}) {
            Ref<Actor> upper = Ref.to(world.spawn(Part.class));
            Ref<Actor> lower = Ref.to(below(upper.get(world), 1));
            simulation.step(30);
            lower.get(world).transform().setParent(null);
            upper.get(world).transform().setParent(lower.get(world));
            simulation.step(5);

            lower.get(world).rewind(0.25f);
            if (both) {
                upper.get(world).rewind(0.25f);
            }
            simulation.step();

            assertThat(lower.get(world).transform().parent()).isSameAs(both ? upper.get(world) : null);
            assertThat(upper.get(world).transform().parent()).isSameAs(both ? null : lower.get(world));
        }
    }

    @Test
    void anUndoMakesNoChainTooDeep() {
        Actor parent = world.spawn(Part.class);
        Actor child = below(parent, 1);
        Commands commands = world.service(Commands.class);
        commands.execute("detach", () -> child.transform().setParent(null));
        parent.transform().setParent(below(world.spawn(Part.class), 255));

        commands.undo();

        assertThat(child.transform().parent()).isNull();
    }

    private Actor below(Actor head, int levels) {
        Actor tail = head;
        for (int i = 0; i < levels; i++) {
            Actor next = world.spawn(Part.class);
            next.transform().setParent(tail);
            tail = next;
        }
        return tail;
    }

    /** Returns the last of a chain in which each is moved, turned, evenly scaled and perhaps mirrored. */
    private Actor chain(int length) {
        Actor part = world.spawn(Part.class);
        if (length > 1) {
            part.transform().setParent(chain(length - 1));
        }
        part.transform().setPosition(anyVector());
        part.transform().setRotation(anyTurn());
        part.transform().setScale(new Vec3(anySign(), anySign(), anySign()).times(random.nextFloat(0.5f, 2)));
        return part;
    }

    private Vec3 anyVector() {
        return new Vec3(random.nextFloat(-2, 2), random.nextFloat(-2, 2), random.nextFloat(-2, 2));
    }

    private Quat anyTurn() {
        return Quat.axisAngle(anyVector().normalized(), random.nextFloat(360));
    }

    private float anySign() {
        return random.nextBoolean() ? 1 : -1;
    }
}
