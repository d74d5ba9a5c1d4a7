package dev.madang.physics.internal.dynamics;

import static dev.madang.physics.internal.dynamics.ConstraintRows.GAP;
import static dev.madang.physics.internal.dynamics.ConstraintRows.IMPULSE;
import static dev.madang.physics.internal.dynamics.ConstraintRows.MASS;
import static dev.madang.physics.internal.dynamics.ConstraintRows.STRIDE;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Joint;
import dev.madang.physics.internal.bridge.JointBridge;
import dev.madang.physics.internal.index.Node;

/**
 * Solves one joint. A row constrains one degree of freedom. The rows are made anew as the bodies move, and each is made
 * orthogonal to the equality rows before it, so that one pass satisfies them all, whatever the ratio of the masses.
 * In them, A is the other end and B the joint's own actor.
 */
public final class JointRows {
    public static final int MAX_ROWS = 8;

    private enum Kind {
        HOLD,
        LIMIT,
        DRIVE
    }

    /** A row that keeps less than this share of its mobility only repeats others, as happens in a plane. */
    private static final float REDUNDANT = 1e-6f;

    private static final float DAMPING_RATIO = 2;

    private final SolverBodies motion;
    private final ConstraintRows rows;
    private final float usualSubstep;
    private final Kind[] kinds = new Kind[MAX_ROWS];
    private final float[] impulses = new float[MAX_ROWS];

    private Joint joint;
    private Node own;
    private Node other;
    private int refinement = 1;
    private Softness softness;
    private int count;
    private float driveRate;
    private float driveImpulse;

    private Quat ownRotation = Quat.IDENTITY;
    private Quat otherRotation = Quat.IDENTITY;
    private Vec3 ownLever = Vec3.ZERO;
    private Vec3 otherLever = Vec3.ZERO;
    private Vec3 gap = Vec3.ZERO;

    JointRows(SolverBodies motion, float substep, Joint joint, Node own, Node other) {
        this.motion = motion;
        usualSubstep = substep;
        this.joint = joint;
        this.own = own;
        this.other = other;
        rows = new ConstraintRows(motion);
        softness = Softness.of(substep, DAMPING_RATIO);
    }

    /** Takes on a joint for one step. */
    void begin(Joint joint, Node own, Node other, int refinement) {
        this.joint = joint;
        this.own = own;
        this.other = other;
        this.refinement = refinement;
        softness = Softness.of(substep(), DAMPING_RATIO);
        for (int i = 0; i < impulses.length; i++) {
            impulses[i] = own.simulated ? JointBridge.INSTANCE.impulses(joint)[i] / (float) refinement : 0;
        }
        rebuild();
    }

    void rebuild() {
        ownRotation = motion.turn(own.slot).times(own.rotation);
        otherRotation = motion.turn(other.slot).times(other.rotation);
        ownLever = ownRotation.rotate(JointBridge.INSTANCE.anchor(joint).minus(own.inertia.centre));
        otherLever =
                otherRotation.rotate(JointBridge.INSTANCE.otherAnchor(joint).minus(other.inertia.centre));
        gap = new Vec3(own.centreX - other.centreX, own.centreY - other.centreY, own.centreZ - other.centreZ)
                .plus(motion.get(own.slot + SolverBodies.SHIFT).minus(motion.get(other.slot + SolverBodies.SHIFT)))
                .plus(ownLever.minus(otherLever));
        rows.clear();
        count = 0;
        JointBridge.INSTANCE.constrain(joint, this);
    }

    void warmStart() {
        for (int i = 0; i < count; i++) {
            rows.push(i * STRIDE, other.slot, own.slot, impulses[i]);
        }
    }

    void solve(boolean recover) {
        float[] d = rows.data;
        for (int i = 0; i < count; i++) {
            int row = i * STRIDE;
            float rate = rows.rate(row, other.slot, own.slot);
            float mass = d[row + MASS];
            impulses[i] = switch (kinds[i]) {
                case HOLD -> softness.hold(d[row + GAP], rate, mass, impulses[i], recover);
                case LIMIT -> softness.limit(d[row + GAP], rate, mass, impulses[i], recover);
                case DRIVE -> Math.max(-driveImpulse, Math.min(driveImpulse, impulses[i] + mass * (driveRate - rate)));
            };
            rows.setImpulse(row, other.slot, own.slot, impulses[i]);
        }
    }

    void store() {
        if (own.simulated) {
            own.host.touch(own.actor);
            for (int i = 0; i < impulses.length; i++) {
                JointBridge.INSTANCE.impulses(joint)[i] = i < count ? impulses[i] * (float) refinement : 0;
            }
        }
    }

    public Quat ownRotation() {
        return ownRotation;
    }

    public Quat otherRotation() {
        return otherRotation;
    }

    /** Returns the way from the other anchor to the joint's own. */
    public Vec3 gap() {
        return gap;
    }

    /** Starts a row for the anchors' parting along a direction. */
    public int linear(Vec3 along) {
        Vec3 a = otherLever;
        Vec3 b = ownLever;
        return rows.addLinear(along.x(), along.y(), along.z(), a.x(), a.y(), a.z(), b.x(), b.y(), b.z());
    }

    /** Starts a row for the own actor's turning against the other. */
    public int angular(Vec3 axis) {
        return rows.addAngular(axis.x(), axis.y(), axis.z());
    }

    /** Keeps a row's value at 0. These come first. */
    public void hold(int row, float error) {
        complete(row, Kind.HOLD, error);
    }

    /** Keeps a row's value from going below 0. */
    public void limit(int row, float room) {
        complete(row, Kind.LIMIT, room);
    }

    /** Changes a row's value at a rate, with a limited force. A joint has one at most. */
    public void drive(int row, float rate, float maxForce) {
        driveRate = rate;
        driveImpulse = maxForce * substep();
        complete(row, Kind.DRIVE, 0);
    }

    private float substep() {
        return usualSubstep / (float) refinement;
    }

    private void complete(int row, Kind kind, float value) {
        rows.weigh(row, other.inertia, own.inertia);
        float[] d = rows.data;
        float alone = rows.coupling(row, row);
        d[row + GAP] = value;
        for (int i = 0; i < count && kinds[i] == Kind.HOLD; i++) {
            int held = i * STRIDE;
            float share = rows.coupling(row, held) * d[held + MASS];
            for (int word = 0; word < MASS; word++) {
                d[row + word] -= share * d[held + word];
            }
            d[row + GAP] -= share * d[held + GAP];
        }
        float left = rows.coupling(row, row);
        boolean useful = d[row + MASS] > 0 && left > REDUNDANT * alone;
        d[row + MASS] = useful ? 1 / left : 0;
        impulses[count] = useful ? impulses[count] : 0;
        d[row + IMPULSE] = impulses[count];
        kinds[count++] = kind;
    }
}
