package dev.madang.physics.internal.events;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.Bounds;
import dev.madang.physics.internal.geometry.BoundsTree;
import dev.madang.physics.internal.geometry.GeometryHit;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Displacement;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Finds the trigger events that began while colliders moved, and that they may have left behind by now. */
public final class TriggerSweeps {
    /** In metres. A shorter move is left to the test at the end of the step, so a body at rest costs nothing here. */
    private static final float SHORTEST = 0.001f;

    /** A sudden write that goes further, in metres or radians, puts the actor somewhere else and does not move it there. */
    private static final float LONGEST_WRITE = 1;

    private static final float WIDEST_WRITE = (float) (Math.PI / 2);

    private static final int MOST_PIECES = 1024;

    private final ColliderIndex index;
    private final Narrowphase narrowphase;
    private final BiConsumer<Fixture, Fixture> sink;

    /** The paths of the triggers that have moved, since the index knows only where those ended. */
    private final BoundsTree<Fixture> triggerPaths = new BoundsTree<>();

    private final IntArrayList triggerLeaves = new IntArrayList();
    private final List<Fixture> moved = new ArrayList<>();
    private final Bounds path = new Bounds();
    private final Pose startA = new Pose();
    private final Pose startB = new Pose();
    private final Pose end = new Pose();
    private final GeometryHit hit = new GeometryHit();

    /** The sink is told of a pair from both sides, and perhaps twice. */
    TriggerSweeps(ColliderIndex index, Narrowphase narrowphase, BiConsumer<Fixture, Fixture> sink) {
        this.index = index;
        this.narrowphase = narrowphase;
        this.sink = sink;
    }

    /** Follows what the actors' code has moved. The index must be up to date. */
    public void findAlongWrites() {
        find(LONGEST_WRITE, WIDEST_WRITE);
    }

    /** Follows bodies and characters, and their children. The index must be up to date. */
    void findAlongStep() {
        find(Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY);
    }

    private void find(float longest, float widest) {
        if (index.listenerTree.isEmpty()) {
            return;
        }
        for (int i = 0; i < index.moved.size(); i++) {
            Node node = index.moved.get(i);
            Displacement displacement = node.displacement;
            displacement.followed = displacement.measure(node)
                    && (displacement.steady
                            || (displacement.straightLength() <= longest && displacement.angle <= widest))
                    && (displacement.shift.length() > SHORTEST || displacement.angle > SHORTEST);
            for (Fixture fixture : node.fixtures) {
                if (displacement.followed && fixture.enabled) {
                    moved.add(fixture);
                    if (fixture.trigger) {
                        triggerLeaves.add(triggerPaths.insert(pathOf(fixture), fixture));
                    }
                }
            }
        }
        moved.forEach(this::follow);
        moved.clear();
        triggerLeaves.forEach(triggerPaths::remove);
        triggerLeaves.clear();
    }

    private Bounds pathOf(Fixture fixture) {
        Vec3 shift = fixture.node.displacement.shift;
        path.set(fixture.padded).grow(fixture.node.displacement.swingOf(fixture));
        path.minX -= Math.max(shift.x(), 0);
        path.minY -= Math.max(shift.y(), 0);
        path.minZ -= Math.max(shift.z(), 0);
        path.maxX -= Math.min(shift.x(), 0);
        path.maxY -= Math.min(shift.y(), 0);
        path.maxZ -= Math.min(shift.z(), 0);
        return path;
    }

    private void follow(Fixture own) {
        (own.node.listens ? index.tree : index.listenerTree).query(pathOf(own), other -> {
            if (!other.node.displacement.followed && path.overlaps(other.padded)) {
                test(own, other);
            }
            return true;
        });
        triggerPaths.query(path, other -> {
            test(own, other);
            return true;
        });
    }

    private void test(Fixture own, Fixture other) {
        // Both sides test in one order, so that they agree when it is close. A mesh cannot be cast.
        boolean swap = own.mesh || (!other.mesh && Fixture.compare(own, other) > 0);
        if ((own.trigger || other.trigger)
                && (own.node.listens || other.node.listens)
                && (own.node.carrierId != 0 || other.node.carrierId != 0)
                && !(own.mesh && other.mesh)
                && index.interact(own, other)
                && (swap ? enters(other, own) : enters(own, other))) {
            sink.accept(own, other);
            sink.accept(other, own);
        }
    }

    /** Casts A at B in straight pieces, each so short that what they turn in it cannot take one past the other. */
    private boolean enters(Fixture a, Fixture b) {
        float swing = a.node.displacement.swingOf(a) + b.node.displacement.swingOf(b);
        int pieces = (int) Math.min(MOST_PIECES, 1 + swing / Math.max(SHORTEST, a.innerRadius + b.innerRadius));
        for (int i = 0; i < pieces; i++) {
            Vec3 move = moveOf(a, i, pieces, startA).minus(moveOf(b, i, pieces, startB));
            float travel = move.length();
            Vec3 way = travel > 0 ? move.times(1 / travel) : Vec3.X;
            if (narrowphase.cast(a.solid, startA, way.x(), way.y(), way.z(), travel, b.solid, startB, hit)) {
                return i > 0 || !hit.startedInside;
            }
        }
        return false;
    }

    /** Returns how far a collider goes in a piece, and sets where it starts. */
    private Vec3 moveOf(Fixture fixture, int piece, int pieces, Pose start) {
        fixture.node.displacement.poseAt(fixture, (float) piece / (float) pieces, start);
        fixture.node.displacement.poseAt(fixture, (float) (piece + 1) / (float) pieces, end);
        return new Vec3(end.x - start.x, end.y - start.y, end.z - start.z);
    }
}
