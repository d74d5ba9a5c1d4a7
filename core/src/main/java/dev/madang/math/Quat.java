package dev.madang.math;

/** A rotation, as a unit quaternion. {@code q} and {@code -q} are the same rotation. Immutable. */
public record Quat(float x, float y, float z, float w) {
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

    /** Returns the rotation that applies {@code first}, then this. */
    public Quat times(Quat first) {
        return new Quat(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    public Vec3 rotate(Vec3 vector) {
        Vec3 axis = new Vec3(x, y, z);
        Vec3 twice = axis.cross(vector).times(2);
        return vector.plus(twice.times(w)).plus(axis.cross(twice));
    }

    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    public float dot(Quat other) {
        return x * other.x + y * other.y + z * other.z + w * other.w;
    }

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
}
