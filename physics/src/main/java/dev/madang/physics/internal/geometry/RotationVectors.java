package dev.madang.physics.internal.geometry;

import dev.madang.internal.math.Elementary;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;

/** Rotations as vectors: an axis with a length in radians. */
public final class RotationVectors {
    public static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);

    private RotationVectors() {}

    /** Returns the rotation for a vector of up to half a turn. A series is several times faster than a sine and a cosine. */
    public static Quat rotationOf(float x, float y, float z) {
        float s = (x * x + y * y + z * z) / 4;
        float sinc = 0.5f * (1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72))));
        float cos = 1 - s / 2 * (1 - s / 12 * (1 - s / 30 * (1 - s / 56 * (1 - s / 90))));
        return new Quat(x * sinc, y * sinc, z * sinc, cos);
    }

    /** Returns the shorter way to make a rotation. */
    public static Vec3 vectorOf(Quat rotation) {
        Vec3 axis = new Vec3(rotation.x(), rotation.y(), rotation.z());
        float sin = axis.length();
        if (sin == 0) {
            return Vec3.ZERO;
        }
        float angle = 2 * (float) Elementary.atan2(sin, Math.abs(rotation.w()));
        return axis.times(Math.copySign(angle / sin, rotation.w()));
    }

    /** Returns a unit vector at a right angle to a unit vector. For one in the XY plane, it is in that plane too. */
    public static Vec3 across(float x, float y, float z) {
        if (Math.abs(z) < 0.7f) {
            float scale = 1 / (float) Math.sqrt(x * x + y * y);
            return new Vec3(-y * scale, x * scale, 0);
        }
        float scale = 1 / (float) Math.sqrt(y * y + z * z);
        return new Vec3(0, -z * scale, y * scale);
    }
}
