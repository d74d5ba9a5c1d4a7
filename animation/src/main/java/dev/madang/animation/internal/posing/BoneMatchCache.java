package dev.madang.animation.internal.posing;

import dev.madang.animation.Motion;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Remembers how one motion binds to each skeleton that it has met, and keeps none of them alive. Any thread. */
public final class BoneMatchCache {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Known(WeakReference<SkeletonLayout> skeleton, int[] bones) {}

    private final SkeletonLayout rig;
    private final List<Known> known = new ArrayList<>();

    public BoneMatchCache(SkeletonLayout rig) {
        this.rig = rig;
    }

    /** Returns the bone of each of the motion's tracks, or {@link BoneMatcher#NO_BONE}. Only the first call allocates. */
    public synchronized int[] to(SkeletonLayout skeleton, Motion motion) {
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).skeleton.refersTo(skeleton)) {
                return known.get(i).bones;
            }
        }
        int[] bones = skeleton.bones().equals(rig.bones())
                ? motion.tracks().stream().mapToInt(Motion.Track::bone).toArray()
                : BoneMatcher.of(motion, rig, skeleton);
        known.removeIf(entry -> entry.skeleton.refersTo(null));
        known.add(new Known(new WeakReference<>(skeleton), bones));
        return bones;
    }
}
