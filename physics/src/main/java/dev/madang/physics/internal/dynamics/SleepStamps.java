package dev.madang.physics.internal.dynamics;

import dev.madang.internal.math.Hashing;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.Joint;
import dev.madang.physics.internal.geometry.BoundsTree;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.JointLinks;
import dev.madang.physics.internal.index.Node;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hashes all that a sleeping body's rest depends on. The body keeps the hash as state, and wakes when it no longer holds.
 * So whether a floor was really moved, or only restored or drawn, is told by state and not by who heard of it.
 */
final class SleepStamps {
    private final ColliderIndex index;
    private final BoundsTree.Visitor<Fixture> addNeighbour = this::addNeighbour;
    private final Consumer<Node> addJoined = this::addJoined;
    private @Nullable Fixture around;
    /** A sum, so that the order of the neighbours does not matter. */
    private long sum;

    SleepStamps(ColliderIndex index) {
        this.index = index;
    }

    /** Returns the hash, which is never 0. */
    int stampOf(Node node) {
        Vec3 gravity = index.settings().gravity();
        sum = with(with(with(hashOf(node.pose), gravity.x()), gravity.y()), gravity.z());
        for (Fixture fixture : node.fixtures) {
            if (fixture.isSolid()) {
                sum += hashOf(fixture);
                around = fixture;
                index.tree.query(fixture.padded, addNeighbour);
            }
        }
        for (int i = 0; i < node.joints.size(); i++) {
            Joint joint = node.joints.get(i);
            sum += JointLinks.isOn(joint) ? Hashing.mix(node.host.keyOf(joint)) : 0;
        }
        index.links.forEachJoined(node, addJoined);
        return (int) Hashing.mix(sum) | 1;
    }

    /** A dynamic neighbour counts only by being there, since it wakes this body if it wakes. */
    private boolean addNeighbour(Fixture other) {
        Fixture own = Objects.requireNonNull(around);
        if (own.padded.overlaps(other.padded) && index.block(own, other)) {
            sum += other.node.type == Body.Type.DYNAMIC ? identityOf(other) : hashOf(other);
        }
        return true;
    }

    private void addJoined(Node other) {
        sum += Hashing.mix(other.id + (other.type == Body.Type.DYNAMIC ? 0 : hashOf(other.pose)));
    }

    private static long identityOf(Fixture fixture) {
        return Hashing.mix(Hashing.mix(fixture.node.id) + fixture.key);
    }

    private static long hashOf(Fixture fixture) {
        long hash = with(identityOf(fixture) + hashOf(fixture.pose), fixture.collider.friction());
        hash = with(with(hash, fixture.solid.volume()), fixture.solid.outerRadius());
        return with(with(with(hash, fixture.padded.maxX), fixture.padded.maxY), fixture.padded.maxZ);
    }

    private static long hashOf(Pose pose) {
        long position = with(with(with(1, pose.x), pose.y), pose.z);
        return with(with(with(with(position, pose.qx), pose.qy), pose.qz), pose.qw);
    }

    private static long with(long hash, float value) {
        return Hashing.mix(hash + Float.floatToIntBits(value));
    }
}
