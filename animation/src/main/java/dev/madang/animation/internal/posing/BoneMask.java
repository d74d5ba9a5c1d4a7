package dev.madang.animation.internal.posing;

import java.util.BitSet;
import java.util.List;

/** The bones that a layer moves: those named and their descendants, or all if none is named. */
public record BoneMask(List<String> bones) {
    public static final BoneMask ALL = new BoneMask(List.of());

    /** Returns the indexes of a skeleton's bones that are in. */
    public BitSet over(SkeletonLayout skeleton) {
        BitSet in = new BitSet();
        bones.forEach(name -> in.set(skeleton.indexOf(name)));
        for (int bone = 0; bone < skeleton.parents.length; bone++) {
            int parent = skeleton.parents[bone];
            if (bones.isEmpty() || (parent >= 0 && in.get(parent))) {
                in.set(bone);
            }
        }
        return in;
    }
}
