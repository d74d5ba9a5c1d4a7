package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutlinesTest {
    static final TriangleMesh TWO_PATCHES = TriangleMesh.of(
            "outlines.patches",
            List.of(Vec3.ZERO, Vec3.X, Vec3.Z, new Vec3(50, 0, 0), new Vec3(51, 0, 0), new Vec3(50, 0, 1)),
            new int[] {0, 1, 2, 3, 4, 5});

    static final class Empty extends GameRules<Player> {}

    static final class Thing extends Actor {}

    private final World world = Simulation.start(Empty.class, 1).world();
    private final Physics physics = Physics.of(world);

    @Test
    void aBoxFollowsItsActorAndItsOffset() {
        Actor actor = place(new Collider(Shape.box(new Vec3(2, 4, 6))).setOffset(Vec3.X), 10);
        actor.transform().setAngle(90);
        actor.transform().setScale(Vec3.ONE.times(2));

        assertThat(physics.outlines(Vec3.ZERO, 100)).hasSize(12).allSatisfy(edge -> {
            Vec3 corner = edge.from().minus(new Vec3(10, 2, 0));
            Vec3 reach = new Vec3(Math.abs(corner.x()), Math.abs(corner.y()), Math.abs(corner.z()));
            assertThat(reach.distanceTo(new Vec3(4, 2, 6))).isLessThan(1e-4f);
            assertThat(edge.kind()).isEqualTo(Edge.Kind.STATIC);
        });
    }

    @Test
    void aCapsulesLinesLieOnItsSurface() {
        place(new Collider(Shape.capsule(0.5f, 3)).setTrigger(true), 0);

        List<Edge> edges = physics.outlines(Vec3.ZERO, 100);

        assertThat(edges)
                .anyMatch(edge -> edge.to().y() > 1.49f)
                .anyMatch(edge -> edge.to().y() < -1.49f);
        assertThat(edges).allSatisfy(edge -> {
            Vec3 onAxis = Vec3.Y.times(Math.max(-1, Math.min(1, edge.to().y())));
            assertThat(edge.to().distanceTo(onAxis)).isCloseTo(0.5f, within(1e-4f));
            assertThat(edge.kind()).isEqualTo(Edge.Kind.TRIGGER);
        });
    }

    @Test
    void theNearestCollidersComeFirstAndDisabledOnesNever() {
        for (int x = 0; x < 200; x += 2) {
            place(new Collider(Shape.box(Vec3.ONE)), x)
                    .component(Collider.class)
                    .setEnabled(x != 100);
        }

        assertThat(physics.outlines(new Vec3(100, 0, 0), 24))
                .hasSize(24)
                .allMatch(edge -> Math.abs(Math.abs(edge.from().x() - 100) - 2) <= 0.5f);
    }

    @Test
    void aLargeMeshGivesItsNearestTriangles() {
        place(new Collider(Shape.mesh(TWO_PATCHES)), 0);

        assertThat(physics.outlines(new Vec3(49, 0, 0), 6))
                .hasSize(3)
                .allMatch(edge -> edge.from().x() >= 50);
    }

    private Actor place(Collider collider, float x) {
        return world.spawn(Thing.class, thing -> {
            thing.add(collider);
            thing.transform().setPosition(x, 0, 0);
        });
    }
}
