package dev.madang.physics.internal.index;

import dev.madang.physics.Joint;
import dev.madang.physics.internal.bridge.JointBridge;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Finds joints from either end, although only one end holds them. */
public final class JointLinks {
    private final ColliderIndex index;
    /** For an actor's id, the nodes that hold a joint to it, in no particular order. */
    private final Long2ObjectOpenHashMap<List<Node>> holders = new Long2ObjectOpenHashMap<>();

    private final Consumer<Node> disturb;

    JointLinks(ColliderIndex index) {
        this.index = index;
        disturb = node -> {
            index.disturb(node);
            index.watch(node);
        };
    }

    public static boolean isOn(Joint joint) {
        return JointBridge.INSTANCE.isConnected(joint) && joint.isEnabled();
    }

    /** Tells whether a joint stops two actors from colliding. */
    static boolean keepApart(Node a, Node b) {
        return holdsApart(a, b) || holdsApart(b, a);
    }

    /** Notes a node's joints after it was read, and disturbs whatever is or was joined to it. */
    void update(Node node) {
        forEachJoined(node, disturb);
        if (targetsChanged(node)) {
            for (long target : node.jointTargets) {
                List<Node> list = holders.get(target);
                if (list != null && list.remove(node) && list.isEmpty()) {
                    holders.remove(target);
                }
            }
            node.jointTargets = node.joints.stream()
                    .mapToLong(joint -> targetOf(node, joint))
                    .toArray();
            for (long target : node.jointTargets) {
                if (target != 0) {
                    holders.computeIfAbsent(target, unused -> new ArrayList<>()).add(node);
                }
            }
            forEachJoined(node, disturb);
        }
    }

    public boolean isJoined(Node node) {
        return holders.containsKey(node.id) || node.joints.stream().anyMatch(JointLinks::isOn);
    }

    /** Visits the living node at the far end of each joint, in an order that depends on history. */
    public void forEachJoined(Node node, Consumer<Node> visitor) {
        for (long target : node.jointTargets) {
            Node other = target == 0 ? null : index.find(target);
            if (other != null) {
                visitor.accept(other);
            }
        }
        List<Node> list = holders.isEmpty() ? null : holders.get(node.id);
        for (int i = 0; list != null && i < list.size(); i++) {
            visitor.accept(list.get(i));
        }
    }

    private static boolean targetsChanged(Node node) {
        boolean changed = node.jointTargets.length != node.joints.size();
        for (int i = 0; !changed && i < node.jointTargets.length; i++) {
            changed = node.jointTargets[i] != targetOf(node, node.joints.get(i));
        }
        return changed;
    }

    private static long targetOf(Node node, Joint joint) {
        return !node.gone && node.actor.isAlive() && isOn(joint) ? JointBridge.INSTANCE.otherId(joint) : 0;
    }

    private static boolean holdsApart(Node holder, Node other) {
        for (int i = 0; i < holder.jointTargets.length; i++) {
            if (holder.jointTargets[i] == other.id && !holder.joints.get(i).isColliding()) {
                return true;
            }
        }
        return false;
    }
}
