package dev.madang.physics.internal.dynamics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.BoundsTree;
import dev.madang.physics.internal.geometry.GeometryHit;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stops a body at a wall that no contact foresaw, as when it is struck, or bounces, within the step. The body keeps its
 * velocity, so the next step finds the contact.
 */
final class TunnelingGuard {
    private final ColliderIndex index;
    private final Narrowphase narrowphase;
    private final GeometryHit hit = new GeometryHit();
    private final BoundsTree.SweepVisitor<Fixture> test = this::test;
    private @Nullable Fixture moving;
    private Vec3 from = Vec3.ZERO;
    private Vec3 direction = Vec3.ZERO;
    private float reach;
    private float nearest;

    TunnelingGuard(ColliderIndex index, Narrowphase narrowphase) {
        this.index = index;
        this.narrowphase = narrowphase;
    }

    /** Returns the share of a move that leaves the core of each of a body's colliders on this side of all obstacles at rest. */
    float allowedShare(Node node, float x, float y, float z) {
        float length = (float) Math.sqrt(x * x + y * y + z * z);
        float allowed = length;
        for (Fixture fixture : node.fixtures) {
            float core = fixture.innerRadius / 2;
            if (fixture.isSolid() && length > core) {
                moving = fixture;
                from = node.rotation()
                        .rotate(fixture.localCentroid())
                        .plus(new Vec3(node.pose.x, node.pose.y, node.pose.z));
                direction = new Vec3(x / length, y / length, z / length);
                nearest = reach = length + core;
                index.tree.raycast(
                        from.x(), from.y(), from.z(), direction.x(), direction.y(), direction.z(), reach, test);
                allowed = nearest < reach ? Math.min(allowed, Math.max(0, nearest - core)) : allowed;
            }
        }
        return allowed < length ? allowed / length : 1;
    }

    private float test(Fixture other, float unused) {
        if (!other.node.dynamic
                && !other.node.awake
                && index.block(Objects.requireNonNull(moving), other)
                && narrowphase.raycast(
                        other.solid,
                        other.pose,
                        from.x(),
                        from.y(),
                        from.z(),
                        direction.x(),
                        direction.y(),
                        direction.z(),
                        reach,
                        hit)
                && !hit.startedInside
                && (!other.oneWay || hit.normalY >= Fixture.LEAST_UP_OF_PLATFORM)) {
            nearest = Math.min(nearest, hit.distance);
        }
        return nearest;
    }
}
