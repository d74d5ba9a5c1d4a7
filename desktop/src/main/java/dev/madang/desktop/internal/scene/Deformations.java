package dev.madang.desktop.internal.scene;

import dev.madang.animation.Pose;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Skin;
import dev.madang.math.Vec3;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * A frame's joint matrices and morph weights, as texels of four floats for the vertex shader. It also describes the
 * instance that is about to be added.
 */
public final class Deformations {
    public final FloatList texels = new FloatList();
    /** A sphere around that instance as deformed, in its own space. */
    final Vector4f bounds = new Vector4f();

    /** Whether its joints turn it inside out, as they do under a mirrored node. */
    boolean mirrored;

    private final float[] rows = new float[12];
    private final Matrix4x3f joint = new Matrix4x3f();
    private final Matrix4x3f inverseBind = new Matrix4x3f();
    private final Vector3f moved = new Vector3f();
    private int firstJoint;
    private int firstMorph;
    private int morphCount;

    /** Reads three rows of four. */
    public static Matrix4x3f fromRows(float[] rows, Matrix4x3f out) {
        return out.set(
                rows[0], rows[4], rows[8], rows[1], rows[5], rows[9], rows[2], rows[6], rows[10], rows[3], rows[7],
                rows[11]);
    }

    /** Returns no less than the most that a transform lengthens anything, also where it shears. */
    static float greatestStretch(Matrix4x3f m) {
        float xx = m.m00() * m.m00() + m.m01() * m.m01() + m.m02() * m.m02();
        float yy = m.m10() * m.m10() + m.m11() * m.m11() + m.m12() * m.m12();
        float zz = m.m20() * m.m20() + m.m21() * m.m21() + m.m22() * m.m22();
        float xy = Math.abs(m.m00() * m.m10() + m.m01() * m.m11() + m.m02() * m.m12());
        float xz = Math.abs(m.m00() * m.m20() + m.m01() * m.m21() + m.m02() * m.m22());
        float yz = Math.abs(m.m10() * m.m20() + m.m11() * m.m21() + m.m12() * m.m22());
        return (float) Math.sqrt(Math.max(xx + xy + xz, Math.max(yy + xy + yz, zz + xz + yz)));
    }

    void beginRigid(Mesh mesh) {
        Vec3 center = mesh.center();
        bounds.set(center.x(), center.y(), center.z(), mesh.radius());
        morphCount = 0;
        mirrored = false;
    }

    void begin(Model.Part part, Pose pose) {
        Mesh mesh = part.mesh();
        beginRigid(mesh);
        firstMorph = texels.size / 4;
        for (int target = 0; target < mesh.morphCount(); target++) {
            float weight = pose.morphWeight(part.bone(), target);
            if (weight != 0) {
                int at = texels.append(4);
                texels.values[at] = target;
                texels.values[at + 1] = weight;
                bounds.w += Math.abs(weight) * mesh.morphReach(target);
                morphCount++;
            }
        }
        Skin skin = part.skin();
        if (skin != null) {
            addJoints(skin, pose, mesh.center());
        }
    }

    void describe(float[] out, int at) {
        out[at] = firstJoint;
        out[at + 1] = firstMorph;
        out[at + 2] = morphCount;
    }

    /** A skinned vertex lies between the places that its joints take it to, so within their spheres. */
    private void addJoints(Skin skin, Pose pose, Vec3 center) {
        firstJoint = texels.size / 4;
        float radius = bounds.w;
        float handedness = 0;
        for (int i = 0; i < skin.jointCount(); i++) {
            pose.matrix(skin.bone(i), rows, 0);
            fromRows(rows, joint);
            skin.inverseBind(i, rows, 0);
            joint.mul(fromRows(rows, inverseBind));
            handedness += Math.signum(joint.determinant());
            int at = texels.append(12);
            joint.getTransposed(texels.values, at);

            joint.transformPosition(moved.set(center.x(), center.y(), center.z()));
            if (i == 0) {
                bounds.set(moved, 0);
            }
            bounds.w =
                    Math.max(bounds.w, moved.distance(bounds.x, bounds.y, bounds.z) + radius * greatestStretch(joint));
        }
        mirrored = handedness < 0;
    }
}
