package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.geometry.Bounds;
import dev.madang.physics.geometry.GeometryHit;
import dev.madang.physics.geometry.Narrowphase;
import dev.madang.physics.geometry.Pose;
import java.util.function.BiConsumer;

/** Finds the trigger events that a body began during a step, and may have left behind by its end. */
final class Crossings {
    /** In metres. A shorter move is left to the test at the end of the step, so a body at rest costs nothing here. */
    private static final float SHORTEST = 0.001f;

    private final Index index;
    private final Islands islands;
    private final Narrowphase narrowphase;
    private final BiConsumer<Fixture, Fixture> sink;
    private final Bounds path = new Bounds();
    private final Pose start = new Pose();
    private final GeometryHit hit = new GeometryHit();

    /** The sink is told of a pair from both sides, and perhaps twice. */
    Crossings(Index index, Islands islands, Narrowphase narrowphase, BiConsumer<Fixture, Fixture> sink) {
        this.index = index;
        this.islands = islands;
        this.narrowphase = narrowphase;
        this.sink = sink;
    }

    /** Call it after a step, with the index up to date. */
    void find() {
        for (int i = 0; i < islands.bodies.size(); i++) {
            Node node = islands.bodies.get(i);
            float travel = node.shift.length();
            for (Fixture fixture : node.fixtures) {
                if (fixture.enabled && !fixture.mesh && travel > SHORTEST) {
                    follow(fixture, node.shift);
                }
            }
        }
    }

    private void follow(Fixture own, Vec3 shift) {
        path.set(own.padded);
        path.minX -= Math.max(shift.x(), 0);
        path.minY -= Math.max(shift.y(), 0);
        path.minZ -= Math.max(shift.z(), 0);
        path.maxX -= Math.min(shift.x(), 0);
        path.maxY -= Math.min(shift.y(), 0);
        path.maxZ -= Math.min(shift.z(), 0);
        (own.node.listens ? index.tree : index.listenerTree).query(path, other -> {
            if ((own.trigger || other.trigger)
                    && path.overlaps(other.padded)
                    && index.interact(own, other)
                    && enters(own, other)) {
                sink.accept(own, other);
                sink.accept(other, own);
            }
            return true;
        });
    }

    private boolean enters(Fixture own, Fixture other) {
        Vec3 move = islands.includes(other.node) ? own.node.shift.minus(other.node.shift) : own.node.shift;
        float travel = move.length();
        if (travel <= SHORTEST) {
            return false;
        }
        start.set(own.pose);
        start.x -= move.x();
        start.y -= move.y();
        start.z -= move.z();
        Vec3 way = move.times(1 / travel);
        return narrowphase.cast(own.solid, start, way.x(), way.y(), way.z(), travel, other.solid, other.pose, hit)
                && !hit.startedInside;
    }
}
