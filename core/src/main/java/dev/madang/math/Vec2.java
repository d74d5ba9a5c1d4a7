package dev.madang.math;

/**
 * A point or direction in the XY plane: +X is right and +Y is up. Immutable.
 *
 * <pre>{@code
 * transform().translate(input.move().clampLength(1).times(5 * deltaTime()));
 * }</pre>
 */
public record Vec2(float x, float y) {
    /** The origin, or no movement. */
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** 1 on both axes, which as a scale changes nothing. */
    public static final Vec2 ONE = new Vec2(1, 1);

    /** One to the right. */
    public static final Vec2 X = new Vec2(1, 0);

    /** One up. */
    public static final Vec2 Y = new Vec2(0, 1);

    /** Returns the unit vector at an angle counter-clockwise from +X. */
    public static Vec2 fromAngle(float degrees) {
        return new Vec2(Maths.cos(degrees), Maths.sin(degrees));
    }

    /** Returns the sum, such as a point moved by an offset. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** Returns the offset from {@code other} to this. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Returns this made longer or shorter. A negative factor reverses it. */
    public Vec2 times(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Multiplies axis by axis. */
    public Vec2 times(Vec2 factors) {
        return new Vec2(x * factors.x, y * factors.y);
    }

    /**
     * Returns the dot product. Of two unit vectors it is the cosine between them: 1 alike, 0 square, and -1 opposite.
     */
    public float dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Returns the Z of the 3D cross product: positive when {@code other} points to the left of this. */
    public float cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    /** Returns the distance from the origin. */
    public float length() {
        return (float) Maths.length(x, y, 0, 0);
    }

    /** Returns the straight distance between two points. */
    public float distanceTo(Vec2 other) {
        return minus(other).length();
    }

    /** Returns this direction at length 1. A vector no longer than 0.00001 gives zero. */
    public Vec2 normalized() {
        double length = Maths.length(x, y, 0, 0);
        return length > Maths.SHORTEST ? new Vec2((float) (x / length), (float) (y / length)) : ZERO;
    }

    /** Shortens this to {@code max} if it is longer, so that a diagonal is no faster than a straight line. */
    public Vec2 clampLength(float max) {
        return length() > max ? normalized().times(max) : this;
    }

    /** Goes from this at 0 to {@code target} at 1. {@code t} is clamped to that range. */
    public Vec2 lerp(Vec2 target, float t) {
        return new Vec2(Maths.lerp(x, target.x, t), Maths.lerp(y, target.y, t));
    }

    /** Moves straight by at most {@code maxDistance}, and stops exactly on the target. A negative one counts as 0. */
    public Vec2 moveTowards(Vec2 target, float maxDistance) {
        return withZ(0).moveTowards(target.withZ(0), maxDistance).xy();
    }

    /** Returns the angle counter-clockwise from +X, from -180 to 180 degrees. */
    public float angle() {
        return Maths.atan2(y, x);
    }

    /** Returns the turn from this direction to another: counter-clockwise, from -180 to 180 degrees. Zero gives 0. */
    public float signedAngleTo(Vec2 other) {
        Vec2 from = normalized();
        Vec2 to = other.normalized();
        return from.equals(ZERO) || to.equals(ZERO) ? 0 : Maths.atan2(from.cross(to), from.dot(to));
    }

    /** Turns this counter-clockwise. */
    public Vec2 rotated(float degrees) {
        float cos = Maths.cos(degrees);
        float sin = Maths.sin(degrees);
        return new Vec2(x * cos - y * sin, x * sin + y * cos);
    }

    /** Returns this point in space, at a depth. */
    public Vec3 withZ(float z) {
        return new Vec3(x, y, z);
    }
}
