package dev.madang.animation.internal.posing;

import dev.madang.internal.math.Elementary;

/** Arithmetic on quaternions that lie in arrays as x, y, z and w, which allocates nothing. */
public final class PackedQuaternions {
    /** Between rotations this close, a straight line is within a float's precision of the arc. */
    private static final float NEARLY_EQUAL = 0.9999f;

    private PackedQuaternions() {}

    static float dot(float[] a, int aAt, float[] b, int bAt) {
        return a[aAt] * b[bAt] + a[aAt + 1] * b[bAt + 1] + a[aAt + 2] * b[bAt + 2] + a[aAt + 3] * b[bAt + 3];
    }

    /** Zero is no rotation, and becomes the identity. */
    public static void normalize(float[] q, int at) {
        float length = (float) Math.sqrt(dot(q, at, q, at));
        for (int i = 0; i < 4; i++) {
            q[at + i] = length > 0 ? q[at + i] / length : i == 3 ? 1 : 0;
        }
    }

    /** Goes the shorter way from one unit quaternion to another, at an even speed. {@code out} may be either. */
    public static void slerp(float[] from, int fromAt, float[] to, int toAt, float t, float[] out, int at) {
        float dot = dot(from, fromAt, to, toAt);
        float fromShare = 1 - t;
        float toShare = t;
        if (Math.abs(dot) < NEARLY_EQUAL) {
            // Normalising takes the place of dividing by the angle's sine.
            double angle = Elementary.acos(Math.abs(dot));
            fromShare = (float) Elementary.sin(angle * fromShare);
            toShare = (float) Elementary.sin(angle * toShare);
        }
        for (int i = 0; i < 4; i++) {
            out[at + i] = from[fromAt + i] * fromShare + to[toAt + i] * (dot < 0 ? -toShare : toShare);
        }
        normalize(out, at);
    }

    /** Makes {@code q} the rotation that applies it, and then the one given. */
    public static void turn(float[] q, int at, float x, float y, float z, float w) {
        float qx = q[at];
        float qy = q[at + 1];
        float qz = q[at + 2];
        float qw = q[at + 3];
        q[at] = w * qx + x * qw + y * qz - z * qy;
        q[at + 1] = w * qy - x * qz + y * qw + z * qx;
        q[at + 2] = w * qz + x * qy - y * qx + z * qw;
        q[at + 3] = w * qw - x * qx - y * qy - z * qz;
        normalize(q, at);
    }
}
