package dev.madang.physics.internal.geometry;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;

/** A position and a rotation. The position may be written directly; the rotation only through {@code set}. */
public final class Pose {
    public float x, y, z;
    public float qx, qy, qz, qw = 1;

    /** The rotation as a matrix, by row and column. Its columns are the local axes. */
    public float m00 = 1, m01, m02, m10, m11 = 1, m12, m20, m21, m22 = 1;

    /** The quaternion must have length 1. */
    public Pose set(float x, float y, float z, float qx, float qy, float qz, float qw) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.qx = qx;
        this.qy = qy;
        this.qz = qz;
        this.qw = qw;
        m00 = 1 - 2 * (qy * qy + qz * qz);
        m01 = 2 * (qx * qy - qz * qw);
        m02 = 2 * (qx * qz + qy * qw);
        m10 = 2 * (qx * qy + qz * qw);
        m11 = 1 - 2 * (qx * qx + qz * qz);
        m12 = 2 * (qy * qz - qx * qw);
        m20 = 2 * (qx * qz - qy * qw);
        m21 = 2 * (qy * qz + qx * qw);
        m22 = 1 - 2 * (qx * qx + qy * qy);
        return this;
    }

    public Pose set(Vec3 position, Quat rotation) {
        return set(position.x(), position.y(), position.z(), rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    public Pose set(Pose other) {
        return set(other.x, other.y, other.z, other.qx, other.qy, other.qz, other.qw);
    }

    /** Becomes {@code pose} as it is seen from {@code frame}. */
    public Pose setRelative(Pose frame, Pose pose) {
        float dx = pose.x - frame.x, dy = pose.y - frame.y, dz = pose.z - frame.z;
        return set(
                frame.unrotateX(dx, dy, dz),
                frame.unrotateY(dx, dy, dz),
                frame.unrotateZ(dx, dy, dz),
                frame.qw * pose.qx - frame.qx * pose.qw - frame.qy * pose.qz + frame.qz * pose.qy,
                frame.qw * pose.qy + frame.qx * pose.qz - frame.qy * pose.qw - frame.qz * pose.qx,
                frame.qw * pose.qz - frame.qx * pose.qy + frame.qy * pose.qx - frame.qz * pose.qw,
                frame.qw * pose.qw + frame.qx * pose.qx + frame.qy * pose.qy + frame.qz * pose.qz);
    }

    public float rotateX(float vx, float vy, float vz) {
        return m00 * vx + m01 * vy + m02 * vz;
    }

    public float rotateY(float vx, float vy, float vz) {
        return m10 * vx + m11 * vy + m12 * vz;
    }

    public float rotateZ(float vx, float vy, float vz) {
        return m20 * vx + m21 * vy + m22 * vz;
    }

    public float unrotateX(float vx, float vy, float vz) {
        return m00 * vx + m10 * vy + m20 * vz;
    }

    public float unrotateY(float vx, float vy, float vz) {
        return m01 * vx + m11 * vy + m21 * vz;
    }

    public float unrotateZ(float vx, float vy, float vz) {
        return m02 * vx + m12 * vy + m22 * vz;
    }
}
