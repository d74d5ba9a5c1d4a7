package dev.madang.animation.internal.posing;

import static dev.madang.animation.internal.posing.SkeletonLayout.ROTATION;
import static dev.madang.animation.internal.posing.SkeletonLayout.SCALE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Blends motions into a layer, and layers into the floats of one pose. Once it has met a mask, it allocates nothing. */
public final class PoseMixer {
    private record Resolved(BoneMask mask, BitSet bones) {}

    private final SkeletonLayout skeleton;
    private final float[] pose;
    private final float[] layer;
    private final float[] sample;
    private final List<Resolved> masks = new ArrayList<>();
    /** The weight of what the layer holds so far. */
    private double layerWeight;

    public PoseMixer(SkeletonLayout skeleton, float[] pose) {
        this.skeleton = skeleton;
        this.pose = pose;
        layer = new float[pose.length];
        sample = new float[pose.length];
    }

    public SkeletonLayout skeleton() {
        return skeleton;
    }

    public void beginLayer() {
        layerWeight = 0;
    }

    /** Returns the floats to sample the next motion into. What it does not move stays as the layers below have it. */
    public float[] beginMotion() {
        float[] target = layerWeight == 0 ? layer : sample;
        System.arraycopy(pose, 0, target, 0, pose.length);
        return target;
    }

    /** Blends the motion that was just sampled into the layer, with a weight above 0. */
    public void endMotion(double weight) {
        boolean first = layerWeight == 0;
        layerWeight += weight;
        for (int bone = 0; !first && bone < skeleton.parents.length; bone++) {
            blend(bone, layer, sample, (float) (weight / layerWeight));
        }
    }

    /** Lays the layer over the pose. Where its motions weigh less than 1 in all, the pose shows through. */
    public void endLayer(BoneMask mask, float weight) {
        BitSet bones = bonesOf(mask);
        float share = (float) (layerWeight * weight);
        for (int bone = bones.nextSetBit(0); share > 0 && bone >= 0; bone = bones.nextSetBit(bone + 1)) {
            blend(bone, pose, layer, share);
        }
    }

    private void blend(int bone, float[] into, float[] toward, float share) {
        int start = skeleton.starts[bone];
        int end = skeleton.starts[bone + 1];
        if (share >= 1) {
            System.arraycopy(toward, start, into, start, end - start);
            return;
        }
        for (int at = start; at < end; at++) {
            if (at < start + ROTATION || at >= start + SCALE) {
                into[at] += (toward[at] - into[at]) * share;
            }
        }
        PackedQuaternions.slerp(into, start + ROTATION, toward, start + ROTATION, share, into, start + ROTATION);
    }

    @SuppressWarnings("ReferenceEquality") // A layer keeps one mask for good, and comparing lists would allocate.
    private BitSet bonesOf(BoneMask mask) {
        for (int i = 0; i < masks.size(); i++) {
            if (masks.get(i).mask == mask) {
                return masks.get(i).bones;
            }
        }
        BitSet bones = mask.over(skeleton);
        masks.add(new Resolved(mask, bones));
        return bones;
    }
}
