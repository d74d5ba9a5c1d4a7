package dev.madang.animation;

import static dev.madang.animation.internal.posing.SkeletonLayout.MORPH_WEIGHTS;
import static dev.madang.animation.internal.posing.SkeletonLayout.ROTATION;
import static dev.madang.animation.internal.posing.SkeletonLayout.SCALE;
import static dev.madang.animation.internal.posing.SkeletonLayout.TRANSLATION;

import dev.madang.animation.internal.posing.PackedQuaternions;
import dev.madang.animation.internal.posing.PoseMixer;
import dev.madang.animation.internal.posing.SkeletonLayout;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where each bone of a skeleton is at one moment. It is for drawing only, and is never state. Keep one and pose it
 * again on each frame, which allocates nothing. Use it on one thread.
 *
 * <pre>{@code
 * Pose pose = scene.pose(model, hero.animator);
 * // ...
 * pose.turn(pose.skeleton().indexOf("spine"), Quat.axisAngle(Vec3.X, -0.7f * hero.pitch));
 * }</pre>
 */
public final class Pose {
    private static final int MATRIX = 12;

    private final Skeleton skeleton;
    private final SkeletonLayout layout;
    private final float[] local;
    private final float[] matrices;
    private final float[] turn = new float[4];
    /** The matrices of the bones before this one are up to date. */
    private int firstStale;

    private @Nullable PoseMixer mixer;

    /** Makes a pose at rest. */
    public Pose(Skeleton skeleton) {
        this.skeleton = skeleton;
        layout = skeleton.layout;
        local = layout.rest.clone();
        matrices = new float[layout.parents.length * MATRIX];
    }

    /**
     * Returns the skeleton that it poses. {@link Skeleton#indexOf} gives the index by which the other methods take a
     * bone.
     */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Puts every bone at rest. */
    public void reset() {
        System.arraycopy(layout.rest, 0, local, 0, local.length);
        firstStale = 0;
    }

    /** Takes the pose that a motion has at a time, which does not loop. What the motion does not move is at rest. */
    public void sample(Motion motion, float seconds) {
        if (Float.isNaN(seconds)) {
            throw new IllegalArgumentException("The time at which to sample \"" + motion + "\" is NaN");
        }
        reset();
        motion.sample(layout, seconds, local);
    }

    /**
     * Turns a bone and its descendants about the bone's origin, as to aim a spine or a head. The rotation is about the
     * model's axes, however the bone's own lie. It lasts until the pose is next set.
     */
    public void turn(int bone, Quat rotation) {
        turn[0] = turn[1] = turn[2] = 0;
        turn[3] = 1;
        for (int above = layout.parents[bone]; above >= 0; above = layout.parents[above]) {
            int at = layout.starts[above];
            // A mirror is half a turn and a flip of all three axes, and the flip leaves rotations as they are.
            boolean x = local[at + SCALE] < 0;
            boolean y = local[at + SCALE + 1] < 0;
            boolean z = local[at + SCALE + 2] < 0;
            if (x != y || y != z) {
                PackedQuaternions.turn(turn, 0, y == z ? 1 : 0, x == z ? 1 : 0, x == y ? 1 : 0, 0);
            }
            at += ROTATION;
            PackedQuaternions.turn(turn, 0, local[at], local[at + 1], local[at + 2], local[at + 3]);
        }
        int at = layout.starts[bone] + ROTATION;
        PackedQuaternions.turn(local, at, turn[0], turn[1], turn[2], turn[3]);
        PackedQuaternions.turn(local, at, rotation.x(), rotation.y(), rotation.z(), rotation.w());
        PackedQuaternions.turn(local, at, -turn[0], -turn[1], -turn[2], turn[3]);
        firstStale = Math.min(firstStale, bone);
    }

    /** Writes a bone's transform in the model's space as 12 floats: three rows of four, each ending in translation. */
    public void matrix(int bone, float[] out, int at) {
        Objects.checkIndex(bone, layout.parents.length);
        for (; firstStale <= bone; firstStale++) {
            writeLocalMatrix(layout.starts[firstStale], firstStale * MATRIX);
            if (layout.parents[firstStale] >= 0) {
                applyParent(layout.parents[firstStale] * MATRIX, firstStale * MATRIX);
            }
        }
        System.arraycopy(matrices, bone * MATRIX, out, at, MATRIX);
    }

    /**
     * Writes the transform for what a bone holds, in the form of {@link #matrix}. It leaves out the scales that the bone
     * and its ancestors have at rest, so a metre stays a metre under an armature scaled by 0.01. A mirror remains, as does
     * any scaling that a motion adds.
     */
    public void socket(int bone, float[] out, int at) {
        matrix(bone, out, at);
        for (int column = 0; column < 3; column++) {
            float x = column == 0 ? 1 : 0;
            float y = column == 1 ? 1 : 0;
            float z = column == 2 ? 1 : 0;
            for (int above = bone; above >= 0; above = layout.parents[above]) {
                int from = layout.starts[above];
                x *= growth(from + SCALE);
                y *= growth(from + SCALE + 1);
                z *= growth(from + SCALE + 2);
                float qx = local[from + ROTATION];
                float qy = local[from + ROTATION + 1];
                float qz = local[from + ROTATION + 2];
                float qw = local[from + ROTATION + 3];
                float tx = 2 * (qy * z - qz * y);
                float ty = 2 * (qz * x - qx * z);
                float tz = 2 * (qx * y - qy * x);
                x += qw * tx + qy * tz - qz * ty;
                y += qw * ty + qz * tx - qx * tz;
                z += qw * tz + qx * ty - qy * tx;
            }
            out[at + column] = x;
            out[at + 4 + column] = y;
            out[at + 8 + column] = z;
        }
    }

    /**
     * Returns the weight of one morph target of a bone's mesh, which is usually from 0 to 1.
     *
     * @throws IndexOutOfBoundsException if the bone has no such target
     */
    public float morphWeight(int bone, int target) {
        return local[layout.starts[bone] + MORPH_WEIGHTS + Objects.checkIndex(target, layout.morphTargets(bone))];
    }

    /** Returns a bone's translation in its parent's space. */
    public Vec3 translation(int bone) {
        return vectorAt(layout.starts[bone] + TRANSLATION);
    }

    /** Returns a bone's rotation in its parent's space. */
    public Quat rotation(int bone) {
        int at = layout.starts[bone] + ROTATION;
        return new Quat(local[at], local[at + 1], local[at + 2], local[at + 3]);
    }

    /** Returns a bone's own scale, without that of its parents. */
    public Vec3 scale(int bone) {
        return vectorAt(layout.starts[bone] + SCALE);
    }

    /** Puts every bone at rest, and returns what blends layers over that. */
    PoseMixer mixFromRest() {
        reset();
        if (mixer == null) {
            mixer = new PoseMixer(layout, local);
        }
        return mixer;
    }

    /** A bone that is hidden at rest, by a scale of 0, has no size to compare with. */
    private float growth(int scale) {
        float atRest = Math.abs(layout.rest[scale]);
        return atRest > 0 ? local[scale] / atRest : local[scale];
    }

    private Vec3 vectorAt(int at) {
        return new Vec3(local[at], local[at + 1], local[at + 2]);
    }

    private void writeLocalMatrix(int from, int to) {
        float x = local[from + ROTATION];
        float y = local[from + ROTATION + 1];
        float z = local[from + ROTATION + 2];
        float w = local[from + ROTATION + 3];
        writeRow(from, to, 0, 1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w));
        writeRow(from, to, 1, 2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w));
        writeRow(from, to, 2, 2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y));
    }

    private void writeRow(int from, int to, int row, float x, float y, float z) {
        int at = to + 4 * row;
        matrices[at] = x * local[from + SCALE];
        matrices[at + 1] = y * local[from + SCALE + 1];
        matrices[at + 2] = z * local[from + SCALE + 2];
        matrices[at + 3] = local[from + TRANSLATION + row];
    }

    private void applyParent(int parent, int child) {
        for (int column = 0; column < 4; column++) {
            float x = matrices[child + column];
            float y = matrices[child + 4 + column];
            float z = matrices[child + 8 + column];
            for (int row = 0; row < MATRIX; row += 4) {
                int at = parent + row;
                matrices[child + row + column] = matrices[at] * x
                        + matrices[at + 1] * y
                        + matrices[at + 2] * z
                        + (column == 3 ? matrices[at + 3] : 0);
            }
        }
    }
}
