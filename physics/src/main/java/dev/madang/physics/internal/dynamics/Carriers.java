package dev.madang.physics.internal.dynamics;

import dev.madang.internal.record.Records;
import dev.madang.math.Vec3;
import dev.madang.physics.CharacterController;
import dev.madang.physics.internal.bridge.BodyBridge;
import dev.madang.physics.internal.bridge.ColliderBridge;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.Placement;
import dev.madang.physics.internal.index.TransformWrites;
import dev.madang.physics.internal.index.Twist;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Gives a velocity, for one step, to the colliders that move with none of their own: those that code writes to, that hang
 * on a moving parent, or that belong to a character. The step then takes them for kinematic bodies, which carry and push.
 */
public final class Carriers {
    /** A node's motion in the coming step. A write has been made already, so the step starts from before it. */
    private record Drive(Twist twist, Vec3 topVelocity, Placement start, Placement actual) {}

    private final ColliderIndex index;
    private final float deltaTime;
    private final Set<Node> candidates = new LinkedHashSet<>();
    private final Map<Node, Drive> drives = new LinkedHashMap<>();

    Carriers(ColliderIndex index, float deltaTime) {
        this.index = index;
        this.deltaTime = deltaTime;
    }

    /** Works out the motions. Call it after {@link TransformWrites#classify}, and before the displacement ends. */
    public void plan() {
        if (!index.hasDynamicBodies()) {
            return;
        }
        for (int i = 0; i < index.moved.size(); i++) {
            if (index.moved.get(i).displacement.carries) {
                candidates.add(index.moved.get(i));
            }
        }
        for (int i = 0; i < index.pending.size(); i++) {
            if (index.pending.get(i).awake) {
                addPassengers(index.pending.get(i), 0);
            }
        }
        for (Node character : index.movers.values()) {
            candidates.add(character);
            addPassengers(character, 0);
        }
        for (Node node : candidates) {
            if (!node.gone && !node.dynamic && !node.awake) {
                plan(node);
            }
        }
        candidates.clear();
    }

    /** Sets the planned nodes going. */
    void start() {
        drives.forEach((node, drive) -> {
            node.setPose(drive.start);
            node.drive(drive.twist, drive.topVelocity, deltaTime);
            index.repositioned(node);
        });
    }

    /** Hands the nodes back to the index, to be read again. */
    void finish() {
        drives.forEach((node, drive) -> {
            node.setPose(drive.actual);
            index.changed(node.actor);
        });
        drives.clear();
    }

    private void addPassengers(Node carrier, int depth) {
        for (Node passenger : index.passengersOf(carrier)) {
            candidates.add(passenger);
            if (depth < Records.MAX_ANCESTORS) {
                addPassengers(passenger, depth + 1);
            }
        }
    }

    private void plan(Node node) {
        // A character pushes sideways with a limited force, so its walk moves only what lies on top of it.
        CharacterController character = node.character();
        Twist twist = carried(node, 0).about(node.centre()).plus(written(node));
        Vec3 walk = character == null
                ? Vec3.ZERO
                : ColliderBridge.INSTANCE.expectedVelocity(
                        character, index.settings().gravity());
        Vec3 level = new Vec3(walk.x(), 0, walk.z());
        if (!twist.isStill() || level.dot(level) > 0) {
            Placement actual = new Placement(node.position(), node.rotation());
            drives.put(
                    node,
                    new Drive(twist, level, node.displacement.carries ? node.displacement.start() : actual, actual));
        }
    }

    /** Returns how a node's parent, or the ground under a character, will move it in the step. */
    private Twist carried(Node node, int depth) {
        if (depth >= Records.MAX_ANCESTORS) {
            return Twist.NONE;
        }
        Node above = index.find(node.ancestorCarrierId);
        if (above != null) {
            return stepped(above, depth + 1);
        }
        Node ground = index.find(node.groundId());
        CharacterController character = node.character();
        if (ground == null || character == null || node.isBelow(ground)) {
            return Twist.NONE;
        }
        Twist floor = stepped(ground, depth + 1).plus(written(ground));
        Vec3 yaw = character.isPlanar() ? Vec3.ZERO : new Vec3(0, floor.spin().y(), 0);
        return new Twist(
                ColliderBridge.INSTANCE.foothold(character),
                floor.velocityAt(ColliderBridge.INSTANCE.foothold(character)),
                yaw);
    }

    /** Returns how a node will move in the step, for any reason. */
    private Twist stepped(Node node, int depth) {
        if (node.dynamic || node.awake) {
            // A body that is about to sleep only trembles. Passing that on would keep its neighbours awake for ever.
            boolean moving = node.awake && (!node.dynamic || BodyBridge.INSTANCE.stillTicks(node.body()) == 0);
            return moving ? new Twist(node.centre(), node.velocity, node.spin) : Twist.NONE;
        }
        CharacterController character = node.character();
        Twist carried = carried(node, depth);
        return character == null
                ? carried
                : new Twist(
                                node.centre(),
                                ColliderBridge.INSTANCE.expectedVelocity(
                                        character, index.settings().gravity()),
                                Vec3.ZERO)
                        .plus(carried);
    }

    private Twist written(Node node) {
        return node.displacement.carries ? node.displacement.twistOf(node, deltaTime) : Twist.NONE;
    }
}
