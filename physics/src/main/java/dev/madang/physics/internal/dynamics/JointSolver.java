package dev.madang.physics.internal.dynamics;

import dev.madang.physics.Joint;
import dev.madang.physics.internal.bridge.JointBridge;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.JointLinks;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The joints of a step: those with an awake dynamic body at either end, in the order of their holders' ids. */
final class JointSolver {
    private final ColliderIndex index;
    private final SolverBodies motion;
    private final float substep;
    /** Stands for the world, as the other end of a joint. */
    private final Node ground;

    private final Nodes holders = new Nodes();
    private final Consumer<Node> addHolder = this::addHolder;
    private final List<JointRows> joints = new ArrayList<>();
    private int count;
    private int refinement;
    private long batch;

    JointSolver(ColliderIndex index, Node ground, SolverBodies motion, float substep) {
        this.index = index;
        this.ground = ground;
        this.motion = motion;
        this.substep = substep;
    }

    /** Takes on the joints of a batch's dynamic bodies, which all have one refinement. */
    void prepare(Nodes bodies, int refinement) {
        this.refinement = refinement;
        count = 0;
        batch++;
        for (int i = 0; i < bodies.size() && bodies.get(i).dynamic; i++) {
            bodies.get(i).batch = batch;
            addHolder(bodies.get(i));
            index.links.forEachJoined(bodies.get(i), addHolder);
        }
        holders.sortById();
        for (int i = 0; i < holders.size(); i++) {
            Node holder = holders.get(i);
            for (int j = 0; (i == 0 || holder != holders.get(i - 1)) && j < holder.joints.size(); j++) {
                add(holder.joints.get(j), holder);
            }
        }
        holders.clear();
    }

    void warmStart() {
        for (int i = 0; i < count; i++) {
            joints.get(i).warmStart();
        }
    }

    void solve(boolean recover) {
        for (int i = 0; i < count; i++) {
            joints.get(i).solve(recover);
        }
    }

    /** Follows the bodies after they have moved. */
    void rebuild() {
        for (int i = 0; i < count; i++) {
            joints.get(i).rebuild();
        }
    }

    void store() {
        for (int i = 0; i < count; i++) {
            joints.get(i).store();
        }
    }

    private void addHolder(Node node) {
        if (!node.joints.isEmpty()) {
            holders.add(node);
        }
    }

    private void add(Joint joint, Node own) {
        Node other =
                JointBridge.INSTANCE.otherId(joint) == 0 ? ground : index.find(JointBridge.INSTANCE.otherId(joint));
        if (other != null && JointLinks.isOn(joint) && (yields(own) || yields(other))) {
            if (count == joints.size()) {
                joints.add(new JointRows(motion, substep, joint, own, other));
            }
            joints.get(count++).begin(joint, own, other, refinement);
        }
    }

    private boolean yields(Node node) {
        return node.batch == batch;
    }
}
