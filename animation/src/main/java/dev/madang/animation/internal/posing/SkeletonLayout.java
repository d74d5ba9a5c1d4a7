package dev.madang.animation.internal.posing;

import dev.madang.animation.Skeleton;
import dev.madang.animation.Skeleton.Bone;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/**
 * Where each bone of a {@link Skeleton} lies in a pose. A pose is one array of floats. Each bone has a run of it, with its
 * properties at the offsets below. Immutable, so never write to its arrays.
 */
public final class SkeletonLayout {
    public static final int TRANSLATION = 0;
    public static final int ROTATION = 3;
    public static final int SCALE = 7;
    public static final int MORPH_WEIGHTS = 10;

    /** Where each bone's run starts, and last where they all end. */
    public final int[] starts;

    public final int[] parents;

    /** The pose at rest. */
    public final float[] rest;

    private final List<Bone> bones;
    private final BitSet joints = new BitSet();

    public SkeletonLayout(List<Bone> bones, Collection<Integer> joints) {
        for (int joint : joints) {
            if (joint < 0 || joint >= bones.size()) {
                throw new IllegalArgumentException(
                        "A joint is bone " + joint + ", but there are " + bones.size() + " bones");
            }
            this.joints.set(joint);
        }
        this.bones = List.copyOf(bones);
        parents = this.bones.stream().mapToInt(Bone::parent).toArray();
        starts = new int[parents.length + 1];
        for (int i = 0; i < parents.length; i++) {
            Bone bone = this.bones.get(i);
            if (bone.parent() < -1 || bone.parent() >= i) {
                throw new IllegalArgumentException("Bone " + i + ", \"" + bone.name() + "\", has the parent "
                        + bone.parent() + "; a parent is an earlier bone, or -1 for none");
            }
            starts[i + 1] = starts[i] + MORPH_WEIGHTS + bone.morphWeights().size();
        }
        rest = new float[starts[parents.length]];
        for (int i = 0; i < parents.length; i++) {
            writeRest(this.bones.get(i), starts[i], starts[i + 1]);
        }
    }

    public List<Bone> bones() {
        return bones;
    }

    /** Does {@link Skeleton#indexOf}. */
    public int indexOf(String name) {
        for (int i = joints.nextSetBit(0); i >= 0; i = joints.nextSetBit(i + 1)) {
            if (nameOf(i).equals(name)) {
                return i;
            }
        }
        for (int i = 0; i < bones.size(); i++) {
            if (nameOf(i).equals(name)) {
                return i;
            }
        }
        throw new IllegalArgumentException("There is no bone named \"" + name + "\"; there are "
                + bones.stream().map(Bone::name).toList());
    }

    public String nameOf(int bone) {
        return bones.get(bone).name();
    }

    boolean isJoint(int bone) {
        return joints.get(bone);
    }

    public int morphTargets(int bone) {
        return starts[bone + 1] - starts[bone] - MORPH_WEIGHTS;
    }

    private void writeRest(Bone bone, int start, int end) {
        Vec3 t = bone.translation();
        Quat r = bone.rotation();
        Vec3 s = bone.scale();
        float[] transform = {t.x(), t.y(), t.z(), r.x(), r.y(), r.z(), r.w(), s.x(), s.y(), s.z()};
        for (int i = 0; i < end - start; i++) {
            rest[start + i] =
                    i < MORPH_WEIGHTS ? transform[i] : bone.morphWeights().get(i - MORPH_WEIGHTS);
            if (!Float.isFinite(rest[start + i])) {
                throw new IllegalArgumentException("A number is not finite in " + bone);
            }
        }
        PackedQuaternions.normalize(rest, start + ROTATION);
    }
}
