package dev.madang.animation;

import dev.madang.animation.internal.posing.SkeletonLayout;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.Collection;
import java.util.List;

/** A hierarchy of bones at rest. Each node of a model is one, whether or not a skin uses it. Immutable. */
public final class Skeleton {

    /**
     * One bone, with its transform at rest in its parent's space.
     *
     * @param parent the index of an earlier bone, or -1 for a root
     * @param morphWeights the weight at rest of each morph target of the bone's mesh
     */
    public record Bone(String name, int parent, Vec3 translation, Quat rotation, Vec3 scale, List<Float> morphWeights) {
        /** Copies the list of weights. */
        public Bone {
            morphWeights = List.copyOf(morphWeights);
        }
    }

    final SkeletonLayout layout;

    /**
     * Takes bones with parents before their children.
     *
     * @throws IllegalArgumentException if a parent is not an earlier bone, or a number is not finite
     */
    public Skeleton(List<Bone> bones) {
        this(bones, List.of());
    }

    /** Also takes the indexes of the bones that skins use, which win where a name is shared. */
    public Skeleton(List<Bone> bones, Collection<Integer> joints) {
        layout = new SkeletonLayout(bones, joints);
    }

    /** Returns the bones by index, each after its parent. */
    public List<Bone> bones() {
        return layout.bones();
    }

    /**
     * Returns the index of the first joint with a name, or else of the first bone.
     *
     * @throws IllegalArgumentException if there is none; it lists the known names
     */
    public int indexOf(String name) {
        return layout.indexOf(name);
    }
}
