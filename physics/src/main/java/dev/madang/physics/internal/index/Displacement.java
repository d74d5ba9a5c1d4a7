package dev.madang.physics.internal.index;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Shape;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.geometry.RotationVectors;

/** A node's way through one part of a tick: either the actors' code, or the step that follows it. */
public final class Displacement {
    /** In radians. Below it an arc is as good as straight. */
    private static final float LEAST_TURN = 0.01f;

    /** In metres. A swing's pivot may be this far away even for a child that is near its root. */
    private static final float MOST_ARM = 2;

    /** Whether the node has been read since the displacement began. The rest means nothing otherwise. */
    boolean begun;

    /** Whether {@code TriggerSweeps} follows it. */
    public boolean followed;

    /** Whether it is a write that goes on from the last tick's, as {@link TransformWrites} judges. */
    public boolean steady;

    /** Whether that write carries and pushes bodies. */
    public boolean carries;

    /** In metres, and as a vector in radians. */
    public Vec3 shift = Vec3.ZERO;

    Vec3 turn = Vec3.ZERO;
    public float angle;

    /** The part of the shift that follows an arc about the axis of the turn, as a sword in a turning hand does. */
    private Vec3 arc = Vec3.ZERO;

    private Vec3 rootStart = Vec3.ZERO;
    private boolean wasChild;
    private float x, y, z;
    private float qx, qy, qz, qw = 1;
    private int jumps;
    private boolean existed;

    /** Call it before the node is read again. */
    void begin(Node node) {
        begun = true;
        x = node.pose.x;
        y = node.pose.y;
        z = node.pose.z;
        qx = node.pose.qx;
        qy = node.pose.qy;
        qz = node.pose.qz;
        qw = node.pose.qw;
        jumps = node.jumps;
        wasChild = node.depth > 0;
        if (wasChild) {
            rootStart = node.rootPosition();
        }
        existed = node.fixtures.length > 0;
    }

    void end() {
        begun = followed = steady = carries = false;
    }

    /** Works out the move, and tells whether the node has passed through the places on the way. */
    public boolean measure(Node node) {
        shift = new Vec3(node.pose.x - x, node.pose.y - y, node.pose.z - z);
        turn = node.rotation().equals(rotation())
                ? Vec3.ZERO
                : RotationVectors.vectorOf(node.rotation().times(rotation().inverse()));
        angle = turn.length();
        arc = Vec3.ZERO;
        if (angle > LEAST_TURN && wasChild && node.depth > 0) {
            // The root goes straight. What the turn can explain of the rest is a swing about some ancestor.
            Vec3 rest = shift.minus(node.rootPosition().minus(rootStart));
            Vec3 across = rest.minus(turn.times(rest.dot(turn) / (angle * angle)));
            arc = across.clampLength(
                    angle * Math.max(MOST_ARM, 2 * node.position().distanceTo(node.rootPosition())));
        }
        return existed && jumps == node.jumps && !node.gone;
    }

    /** Returns how far it went, in metres, apart from swinging. */
    public float straightLength() {
        return shift.minus(arc).length();
    }

    public Placement start() {
        return new Placement(new Vec3(x, y, z), rotation());
    }

    /** Returns the motion that makes the measured move in a time, about the node's centre. */
    public Twist twistOf(Node node, float seconds) {
        Vec3 centre = node.inertia.centre;
        Vec3 move = shift.plus(node.rotation().rotate(centre).minus(rotation().rotate(centre)));
        return new Twist(node.centre(), move.times(1 / seconds), turn.times(1 / seconds));
    }

    /** Returns how far the measured move can take any point of a node's colliders, in metres. */
    float longestPath(Node node) {
        float reach = 0;
        for (int i = 0; angle > 0 && i < node.fixtures.length; i++) {
            reach = Math.max(reach, reachOf(node.fixtures[i]));
        }
        return shift.length() + angle * reach;
    }

    /** Sets a pose to a collider's, after a share of the displacement. */
    public Pose poseAt(Fixture fixture, float share, Pose out) {
        if (!followed) {
            return out.set(fixture.pose);
        }
        Quat turned = RotationVectors.rotationOf(turn.x() * share, turn.y() * share, turn.z() * share)
                .times(rotation());
        Vec3 offset = turned.rotate(new Vec3(fixture.local.x, fixture.local.y, fixture.local.z));
        return out.set(new Vec3(x, y, z).plus(shiftAfter(share)).plus(offset), turned.times(fixture.localRotation));
    }

    private Quat rotation() {
        return new Quat(qx, qy, qz, qw);
    }

    /** The chord of part of an arc is shorter than that of the whole, and turned back by half of what is left. */
    private Vec3 shiftAfter(float share) {
        if (arc.equals(Vec3.ZERO)) {
            return shift.times(share);
        }
        Vec3 back = turn.times((share - 1) / 2);
        float half = angle / 2 / RotationVectors.RADIANS_PER_DEGREE;
        return shift.minus(arc)
                .times(share)
                .plus(RotationVectors.rotationOf(back.x(), back.y(), back.z())
                        .rotate(arc)
                        .times(Maths.sin(share * half) / Maths.sin(half)));
    }

    /** Returns how far the turn can move a collider's surface, in metres. */
    public float swingOf(Fixture fixture) {
        return followed ? angle * (reachOf(fixture) + arc.length()) : 0;
    }

    private static float reachOf(Fixture fixture) {
        Pose local = fixture.local;
        return new Vec3(local.x, local.y, local.z).length()
                + (fixture.collider.shape() instanceof Shape.Sphere
                        ? 0
                        : fixture.solid.centroid().length() + fixture.solid.outerRadius());
    }
}
