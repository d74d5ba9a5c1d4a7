package dev.madang.animation;

import static dev.madang.animation.Skeleton.ROTATION;
import static dev.madang.animation.Skeleton.SCALE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Blends motions into a layer, and layers into the floats of one pose. Once it has met a mask, it allocates nothing. */
final class Mixer {
    private record Resolved(Mask mask, BitSet bones) {}

    private final Skeleton skeleton;
    private final float[] pose;
    private final float[] layer;
    private final float[] sample;
    private final List<Resolved> masks = new ArrayList<>();
    /** The weight of what the layer holds so far. */
    private double gathered;

    Mixer(Skeleton skeleton, float[] pose) {
        this.skeleton = skeleton;
        this.pose = pose;
        layer = new float[pose.length];
        sample = new float[pose.length];
    }

    void beginLayer() {
        gathered = 0;
    }

    /** Adds a motion with a weight above 0. What it does not move stays as the layers below have it. */
    void add(Motion motion, float seconds, double weight) {
        float[] target = gathered == 0 ? layer : sample;
        System.arraycopy(pose, 0, target, 0, pose.length);
        motion.sample(skeleton, seconds, target);
        gathered += weight;
        for (int bone = 0; target == sample && bone < skeleton.parents.length; bone++) {
            blend(bone, layer, sample, (float) (weight / gathered));
        }
    }

    /** Lays the layer over the pose. Where its motions weigh less than 1 in all, the pose shows through. */
    void endLayer(Mask mask, float weight) {
        BitSet bones = bonesOf(mask);
        float share = (float) (gathered * weight);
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
        Rotations.slerp(into, start + ROTATION, toward, start + ROTATION, share, into, start + ROTATION);
    }

    @SuppressWarnings("ReferenceEquality") // A layer keeps one mask for good, and comparing lists would allocate.
    private BitSet bonesOf(Mask mask) {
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
