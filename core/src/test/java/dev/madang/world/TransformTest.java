package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.internal.engine.Engine;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.state.Smooth;
import java.util.List;
import org.junit.jupiter.api.Test;

class TransformTest {
    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final World world = simulation.world();
    private final Node parent = world.spawn(Node.class);
    private final Node child = world.spawn(Node.class);

    static final class Node extends Actor {
        @Smooth
        float glow;

        float plain;
    }

    static final class Plain extends Actor {
        int count;

        @Override
        protected void tick() {
            count++;
        }
    }

    @Test
    void anActorWithNoSmoothFieldIsPosedAsOneWithSome() {
        Plain plain = world.spawn(Plain.class);
        simulation.step();
        for (Actor actor : List.of(plain, parent)) {
            actor.transform().setPosition(4, -8, 1);
            actor.transform().setAngle(100);
            actor.transform().setScale(new Vec3(5, 1, 3));
        }
        simulation.step();
        plain.count = 7;
        Plain born = world.spawn(Plain.class);
        born.transform().setPosition(Vec2.Y);

        for (float fraction : new float[] {0.25f, 0.75f}) {
            Engine.of(simulation).presenter().present(fraction, () -> {
                assertThat(plain.transform().position()).isEqualTo(new Vec3(4, -8, 1).times(fraction));
                assertThat(plain.transform().rotation())
                        .isEqualTo(parent.transform().rotation());
                assertThat(plain.transform().scale())
                        .isEqualTo(parent.transform().scale());
                assertThat(born.transform().xy()).isEqualTo(Vec2.Y);
                plain.count = 0;
                plain.transform().teleport(Vec2.X);
            });
        }

        assertThat(plain.count).isEqualTo(7);
        assertThat(plain.transform().position()).isEqualTo(new Vec3(4, -8, 1));
        assertThat(plain.transform().scale()).isEqualTo(new Vec3(5, 1, 3));
        assertThat(UnseenWrites.in(simulation)).isEmpty();
    }

    @Test
    void aChildFollowsItsParent() {
        child.transform().setParent(parent);
        child.transform().setPosition(new Vec2(1, 0));
        parent.transform().setPosition(new Vec2(10, 0));
        parent.transform().setAngle(90);
        parent.transform().setScale(new Vec3(2, 2, 2));

        assertThat(child.transform().worldPosition().distanceTo(new Vec3(10, 2, 0)))
                .isLessThan(1e-5f);
        assertThat(child.transform().toLocal(new Vec3(10, 4, 0)).distanceTo(Vec3.X))
                .isLessThan(1e-5f);
        assertThat(parent.transform().children()).containsExactly(child);
    }

    @Test
    void changingParentKeepsThePlaceInTheWorld() {
        parent.transform().setPosition(new Vec2(3, 4));
        parent.transform().setAngle(30);
        child.transform().setPosition(new Vec2(-1, 2));

        child.transform().setParent(parent);
        assertThat(child.transform().worldPosition().distanceTo(new Vec3(-1, 2, 0)))
                .isLessThan(1e-5f);
        assertThat(child.transform().angle()).isCloseTo(-30, within(1e-3f));

        child.transform().setParent(null);
        assertThat(child.transform().xy().distanceTo(new Vec2(-1, 2))).isLessThan(1e-5f);
        assertThat(parent.transform().children()).isEmpty();
    }

    @Test
    void childrenEndWithTheirParentAndComeBackWithIt() {
        child.transform().setParent(parent);
        Snapshot before = simulation.capture();

        parent.despawn();
        assertThat(world.all(Node.class)).isEmpty();
        simulation.restore(before);

        assertThat(Ref.to(parent).get(world).transform().children())
                .extracting(Actor::id)
                .containsExactly(child.id());
    }

    @Test
    void loopsAndNaNAreRefusedByName() {
        child.transform().setParent(parent);
        assertThatThrownBy(() -> parent.transform().setParent(child)).hasMessageContaining("Node#2 cannot be a child");
        assertThatThrownBy(() -> child.transform().translate(Float.NaN, 0, 0))
                .hasMessageContaining("Node#3: the position must be finite");
    }

    @Test
    void viewsSeeSmoothFieldsBetweenTicksAndLeaveNoTrace() {
        simulation.step();
        parent.transform().setPosition(new Vec2(4, 0));
        parent.transform().setAngle(90);
        parent.glow = 1;
        parent.plain = 1;
        simulation.step();
        long hash = simulation.stateHash();

        Engine.of(simulation).presenter().present(0.5f, () -> {
            assertThat(parent.transform().xy()).isEqualTo(new Vec2(2, 0));
            assertThat(parent.transform().angle()).isCloseTo(45, within(1e-3f));
            assertThat(parent.glow).isEqualTo(0.5f);
            assertThat(parent.plain).isEqualTo(1);
            world.all(Node.class).forEach(node -> node.plain = 9);
            world.spawn(Node.class);
            child.despawn();
            world.secretRandom().nextLong();
        });

        assertThat(simulation.stateHash()).isEqualTo(hash);
        assertThat(parent.transform().xy()).isEqualTo(new Vec2(4, 0));
        assertThat(UnseenWrites.in(simulation)).isEmpty();
    }

    @Test
    void aTeleportIsNotDrawnOnItsWay() {
        simulation.step();
        parent.transform().teleport(new Vec2(4, 0));
        simulation.step();

        Engine.of(simulation)
                .presenter()
                .present(0.5f, () -> assertThat(parent.transform().xy()).isEqualTo(new Vec2(4, 0)));
    }
}
