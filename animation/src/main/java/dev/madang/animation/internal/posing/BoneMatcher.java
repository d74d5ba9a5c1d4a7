package dev.madang.animation.internal.posing;

import dev.madang.animation.Motion;
import dev.madang.animation.Motion.Property;
import dev.madang.animation.Motion.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the bones of one skeleton that stand for those of the rig that a motion was made for, by their names. */
public final class BoneMatcher {
    public static final int NO_BONE = -1;

    private static final int NAMES_SHOWN = 8;

    private final SkeletonLayout rig;
    private final SkeletonLayout skeleton;
    private final Map<String, List<Integer>> inRig;
    private final Map<String, List<Integer>> inSkeleton;

    private BoneMatcher(SkeletonLayout rig, SkeletonLayout skeleton) {
        this.rig = rig;
        this.skeleton = skeleton;
        inRig = byName(rig);
        inSkeleton = byName(skeleton);
    }

    /** Returns the skeleton's bone for each track, or {@link #NO_BONE}. A motion that fits no bone is an error. */
    static int[] of(Motion motion, SkeletonLayout rig, SkeletonLayout skeleton) {
        int[] bones = motion.tracks().stream()
                .mapToInt(new BoneMatcher(rig, skeleton)::boneFor)
                .toArray();
        Set<String> missing = new TreeSet<>();
        for (int i = 0; i < bones.length; i++) {
            if (bones[i] == NO_BONE) {
                missing.add(rig.nameOf(motion.tracks().get(i).bone()));
            }
        }
        if (!missing.isEmpty() && Arrays.stream(bones).allMatch(bone -> bone == NO_BONE)) {
            throw new IllegalArgumentException("The motion \"" + motion + "\" fits no bone: it moves "
                    + abbreviate(missing) + ", but the skeleton has "
                    + abbreviate(byName(skeleton).keySet()) + "; give both rigs the same names");
        }
        if (!missing.isEmpty()) {
            System.getLogger("dev.madang.animation")
                    .log(
                            System.Logger.Level.WARNING,
                            "The motion \"{0}\" plays without its tracks for {1}, which the skeleton lacks",
                            motion,
                            abbreviate(missing));
        }
        return bones;
    }

    /** Of several bones with the name, it takes one of the same kind, and then the one in the most similar place. */
    private int boneFor(Track track) {
        int source = track.bone();
        List<Integer> sameNameInRig = inRig.getOrDefault(rig.nameOf(source), List.of());
        List<Integer> candidates = inSkeleton.getOrDefault(rig.nameOf(source), List.of());
        // A file of clips may have no skin, so a bone counts as a joint unless a joint has taken its name.
        boolean joint = rig.isJoint(source) || sameNameInRig.stream().noneMatch(rig::isJoint);
        Comparator<Integer> likeness = Comparator.<Integer, Boolean>comparing(bone -> skeleton.isJoint(bone) == joint)
                .thenComparingInt(bone -> sharedAncestors(source, bone))
                .thenComparing(bone ->
                        Collections.binarySearch(candidates, bone) == Collections.binarySearch(sameNameInRig, source));
        return candidates.stream()
                .filter(bone -> track.property() != Property.MORPH_WEIGHTS || skeleton.morphTargets(bone) > 0)
                .max(likeness)
                .orElse(NO_BONE);
    }

    private int sharedAncestors(int source, int bone) {
        int shared = 0;
        int above = rig.parents[source];
        int other = skeleton.parents[bone];
        while (above >= 0 && other >= 0 && rig.nameOf(above).equals(skeleton.nameOf(other))) {
            shared++;
            above = rig.parents[above];
            other = skeleton.parents[other];
        }
        return shared;
    }

    private static Map<String, List<Integer>> byName(SkeletonLayout skeleton) {
        Map<String, List<Integer>> byName = new TreeMap<>();
        for (int bone = 0; bone < skeleton.parents.length; bone++) {
            byName.computeIfAbsent(skeleton.nameOf(bone), name -> new ArrayList<>())
                    .add(bone);
        }
        return byName;
    }

    private static String abbreviate(Collection<String> names) {
        int more = names.size() - NAMES_SHOWN;
        return names.stream().limit(NAMES_SHOWN).toList() + (more > 0 ? " and " + more + " more" : "");
    }
}
