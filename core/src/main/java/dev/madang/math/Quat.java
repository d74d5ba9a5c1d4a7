package dev.madang.math;

import dev.madang.internal.math.Elementary;

/**
 * A rotation in space, as a unit quaternion. Make one with {@link #axisAngle}, {@link #fromEuler} or {@link
 * #lookRotation}, and not from its four numbers. {@code q} and {@code -q} are the same rotation. Immutable.
 */
public record Quat(float x, float y, float z, float w) {
    /** No rotation. */
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

    /** Turns counter-clockwise as seen from the tip of {@code axis}. A zero axis gives the identity. */
    public static Quat axisAngle(Vec3 axis, float degrees) {
        Vec3 unit = axis.normalized();
        if (unit.equals(Vec3.ZERO)) {
            return IDENTITY;
        }
        float sin = Maths.sin(degrees / 2);
        return new Quat(unit.x() * sin, unit.y() * sin, unit.z() * sin, Maths.cos(degrees / 2));
    }

    /** Turns by angles in degrees about the fixed axes: first Z, then X, then Y. */
    public static Quat fromEuler(float x, float y, float z) {
        return axisAngle(Vec3.Y, y).times(axisAngle(Vec3.X, x)).times(axisAngle(Vec3.Z, z));
    }

    /**
     * Returns the shortest turn from one direction to another; their lengths do not matter. If either is zero, it is the
     * identity. Opposite ones give half a turn about the axis nearest to +Y, or about +Z if they are vertical.
     */
    public static Quat fromTo(Vec3 from, Vec3 to) {
        return Aiming.fromTo(from, to);
    }

    /**
     * Points +Z along {@code forward}, with +Y as near to {@code up} as it can be. A zero {@code forward} gives the
     * identity. If {@code up} is zero or in line with it, this is {@code fromTo(Vec3.Z, forward)}.
     */
    public static Quat lookRotation(Vec3 forward, Vec3 up) {
        return Aiming.look(forward, up);
    }

    /**
     * Returns the degrees that {@link #fromEuler} makes this from, each from 0 to 360, with X outside 90 to 270. Z is 0
     * when X is 90 or 270. An angle within 0.0057 below zero stays negative, so that rounding never turns 0 into 360.
     */
    public Vec3 toEuler() {
        return EulerAngles.of(normalized());
    }

    /** Returns the unit axis that this turns about by {@link #angle}. The identity has none, and gives +X. */
    public Vec3 axis() {
        double length = Math.copySign(Maths.length(x, y, z, 0), w);
        return length == 0 ? Vec3.X : new Vec3((float) (x / length), (float) (y / length), (float) (z / length));
    }

    /** Returns how far this turns about its {@link #axis}, from 0 to 180 degrees. */
    public float angle() {
        return (float) (2 * Elementary.atan2(Maths.length(x, y, z, 0), Math.abs(w)) * Elementary.DEGREES_PER_RADIAN);
    }

    /** Returns the shortest turn between two rotations, from 0 to 180 degrees. */
    public float angleTo(Quat other) {
        return turnTo(other).angle();
    }

    /** Returns the rotation that applies {@code first}, then this. */
    public Quat times(Quat first) {
        return new Quat(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    /** Returns a vector turned by this. An actor's rotation turns {@link Vec3#Z} into the way that it faces. */
    public Vec3 rotate(Vec3 vector) {
        Vec3 axis = new Vec3(x, y, z);
        Vec3 twice = axis.cross(vector).times(2);
        return vector.plus(twice.times(w)).plus(axis.cross(twice));
    }

    /** Returns the rotation that undoes this one. */
    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    /** Returns the dot product of the four numbers, which is 1 or -1 for the same rotation. */
    public float dot(Quat other) {
        return x * other.x + y * other.y + z * other.z + w * other.w;
    }

    /** Returns the length of the four numbers, which is 1 but for rounding. */
    public float length() {
        return (float) Maths.length(x, y, z, w);
    }

    /** Returns this at length 1. Zero is no rotation, and gives the identity. */
    public Quat normalized() {
        double length = Maths.length(x, y, z, w);
        return length > Maths.SHORTEST
                ? new Quat((float) (x / length), (float) (y / length), (float) (z / length), (float) (w / length))
                : IDENTITY;
    }

    /** Goes the shorter way from this at 0 to {@code target} at 1. {@code t} is clamped to that range. */
    public Quat lerp(Quat target, float t) {
        float side = dot(target) < 0 ? -1 : 1;
        return new Quat(
                        Maths.lerp(x, side * target.x, t),
                        Maths.lerp(y, side * target.y, t),
                        Maths.lerp(z, side * target.z, t),
                        Maths.lerp(w, side * target.w, t))
                .normalized();
    }

    /** Like {@link #lerp}, but at an even speed, which costs more. {@code t} is clamped to between 0 and 1. */
    public Quat slerp(Quat target, float t) {
        if (t <= 0 || t >= 1) {
            return t <= 0 ? this : target;
        }
        return slerpUnclamped(target, t);
    }

    /** Like {@link #slerp}, but turns on past both ends. */
    public Quat slerpUnclamped(Quat target, float t) {
        Quat turn = turnTo(target);
        // A quaternion repeats after two full turns.
        return turned(turn.axis(), (float) Elementary.remainder((double) turn.angle() * t, 720));
    }

    /** Turns the shorter way by at most {@code maxDegrees}, and stops exactly on the target. Negative counts as 0. */
    public Quat rotateTowards(Quat target, float maxDegrees) {
        Quat turn = turnTo(target);
        if (turn.angle() <= maxDegrees) {
            return target;
        }
        return maxDegrees <= 0 ? this : turned(turn.axis(), maxDegrees);
    }

    private Quat turnTo(Quat target) {
        return target.normalized().times(normalized().inverse());
    }

    private Quat turned(Vec3 axis, float degrees) {
        return axisAngle(axis, degrees).times(normalized()).normalized();
    }
}
