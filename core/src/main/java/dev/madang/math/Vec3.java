package dev.madang.math;

/** A point or direction in space: right-handed, +Y up and +Z forward. Immutable. */
public record Vec3(float x, float y, float z) {
    /** The origin, or no movement. */
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    /** 1 on every axis, which as a scale changes nothing. */
    public static final Vec3 ONE = new Vec3(1, 1, 1);

    /** One along X. That is right in a 2D game, and to the left of an actor that faces forward in 3D. */
    public static final Vec3 X = new Vec3(1, 0, 0);

    /** One up. */
    public static final Vec3 Y = new Vec3(0, 1, 0);

    /** One forward. */
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** Returns the sum, such as a point moved by an offset. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** Returns the offset from {@code other} to this. */
    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    /** Returns this made longer or shorter. A negative factor reverses it. */
    public Vec3 times(float factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Multiplies axis by axis. */
    public Vec3 times(Vec3 factors) {
        return new Vec3(x * factors.x, y * factors.y, z * factors.z);
    }

    /**
     * Returns the dot product. Of two unit vectors it is the cosine between them: 1 alike, 0 square, and -1 opposite.
     */
    public float dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns a vector square to both, by the right-hand rule: X cross Y is Z. It is zero if they are in line. */
    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** Returns the distance from the origin. */
    public float length() {
        return (float) Maths.length(x, y, z, 0);
    }

    /** Returns the straight distance between two points. */
    public float distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** Returns this direction at length 1. A vector no longer than 0.00001 gives zero. */
    public Vec3 normalized() {
        double length = Maths.length(x, y, z, 0);
        return length > Maths.SHORTEST
                ? new Vec3((float) (x / length), (float) (y / length), (float) (z / length))
                : ZERO;
    }

    /** Shortens this to {@code max} if it is longer. */
    public Vec3 clampLength(float max) {
        return length() > max ? normalized().times(max) : this;
    }

    /** Goes from this at 0 to {@code target} at 1. {@code t} is clamped to that range. */
    public Vec3 lerp(Vec3 target, float t) {
        return new Vec3(Maths.lerp(x, target.x, t), Maths.lerp(y, target.y, t), Maths.lerp(z, target.z, t));
    }

    /** Moves straight by at most {@code maxDistance}, and stops exactly on the target. A negative one counts as 0. */
    public Vec3 moveTowards(Vec3 target, float maxDistance) {
        double dx = (double) target.x - x;
        double dy = (double) target.y - y;
        double dz = (double) target.z - z;
        double distance = Maths.length(dx, dy, dz, 0);
        double step = Math.max(maxDistance, 0);
        if (distance <= step) {
            return target;
        }
        double share = step / distance;
        return new Vec3((float) (x + dx * share), (float) (y + dy * share), (float) (z + dz * share));
    }

    /** Returns the angle between two directions, from 0 to 180 degrees. If either is zero, it is 0. */
    public float angleTo(Vec3 other) {
        Vec3 from = normalized();
        Vec3 to = other.normalized();
        // An arc cosine would lose small angles, and be NaN when rounding takes the dot product past 1.
        return from.equals(ZERO) || to.equals(ZERO)
                ? 0
                : Maths.atan2(from.cross(to).length(), from.dot(to));
    }

    /** Returns this without its Z. */
    public Vec2 xy() {
        return new Vec2(x, y);
    }
}
