package dev.madang.physics.internal.dynamics;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Joint;
import dev.madang.physics.internal.bridge.JointBridge;
import dev.madang.physics.internal.index.Node;
import java.util.Arrays;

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
    private final ConstraintRow[] rows = new ConstraintRow[MAX_ROWS];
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
        Arrays.setAll(rows, i -> new ConstraintRow());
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
        ownRotation = motion.at(own.slot).turn().times(own.rotation());
        otherRotation = motion.at(other.slot).turn().times(other.rotation());
        ownLever = ownRotation.rotate(JointBridge.INSTANCE.anchor(joint).minus(own.inertia.centre));
        otherLever =
                otherRotation.rotate(JointBridge.INSTANCE.otherAnchor(joint).minus(other.inertia.centre));
        gap = new Vec3(own.centreX - other.centreX, own.centreY - other.centreY, own.centreZ - other.centreZ)
                .plus(motion.at(own.slot).shift().minus(motion.at(other.slot).shift()))
                .plus(ownLever.minus(otherLever));

        count = 0;
        JointBridge.INSTANCE.constrain(joint, this);
    }

    void warmStart() {
        for (int i = 0; i < count; i++) {
            rows[i].push(motion.at(other.slot), motion.at(own.slot), impulses[i]);
        }
    }

    void solve(boolean recover) {
        SolverBody a = motion.at(other.slot);
        SolverBody b = motion.at(own.slot);
        for (int i = 0; i < count; i++) {
            ConstraintRow row = rows[i];
            float rate = row.rate(a, b);
            float mass = row.mass;
            impulses[i] = switch (kinds[i]) {
                case HOLD -> softness.hold(row.gap, rate, mass, impulses[i], recover);
                case LIMIT -> softness.limit(row.gap, rate, mass, impulses[i], recover);
                case DRIVE -> Math.max(-driveImpulse, Math.min(driveImpulse, impulses[i] + mass * (driveRate - rate)));
            };
            row.setImpulse(a, b, impulses[i]);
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
    public ConstraintRow linear(Vec3 along) {
        Vec3 a = otherLever;
        Vec3 b = ownLever;
        rows[count].setLinear(along.x(), along.y(), along.z(), a.x(), a.y(), a.z(), b.x(), b.y(), b.z());
        return rows[count];
    }

    /** Starts a row for the own actor's turning against the other. */
    public ConstraintRow angular(Vec3 axis) {
        rows[count].setAngular(axis.x(), axis.y(), axis.z());
        return rows[count];
    }

    /** Keeps a row's value at 0. These come first. */
    public void hold(ConstraintRow row, float error) {
        complete(row, Kind.HOLD, error);
    }

    /** Keeps a row's value from going below 0. */
    public void limit(ConstraintRow row, float room) {
        complete(row, Kind.LIMIT, room);
    }

    /** Changes a row's value at a rate, with a limited force. A joint has one at most. */
    public void drive(ConstraintRow row, float rate, float maxForce) {
        driveRate = rate;
        driveImpulse = maxForce * substep();
        complete(row, Kind.DRIVE, 0);
    }

    private float substep() {
        return usualSubstep / (float) refinement;
    }

    private void complete(ConstraintRow row, Kind kind, float value) {
        row.weigh(other.inertia, own.inertia);
        float alone = row.coupling(row);
        row.gap = value;
        for (int i = 0; i < count && kinds[i] == Kind.HOLD; i++) {
            row.subtract(rows[i], row.coupling(rows[i]) * rows[i].mass);
        }
        float left = row.coupling(row);
        boolean useful = row.mass > 0 && left > REDUNDANT * alone;
        row.mass = useful ? 1 / left : 0;
        impulses[count] = useful ? impulses[count] : 0;
        row.impulse = impulses[count];
        kinds[count++] = kind;
    }
}
