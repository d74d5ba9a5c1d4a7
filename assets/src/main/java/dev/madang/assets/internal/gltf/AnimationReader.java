package dev.madang.assets.internal.gltf;

import dev.madang.animation.Motion;
import dev.madang.animation.Motion.Interpolation;
import dev.madang.animation.Motion.Property;
import dev.madang.animation.Motion.Track;
import dev.madang.animation.Skeleton;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reads a document's animations.
 *
 * @param instances the bones of a node's instances, by the node's bone
 */
record AnimationReader(
        Accessors accessors, Hierarchy hierarchy, Skeleton skeleton, Map<Integer, List<Integer>> instances) {
    Motion read(Json animation) {
        List<Track> tracks = animation.get("channels").items().stream()
                .flatMap(channel -> tracks(channel, animation.get("samplers")))
                .toList();
        return new Motion(animation.name(), skeleton, tracks);
    }

    /** Returns nothing for a channel that moves nothing in the scene, such as one of an extension. */
    private Stream<Track> tracks(Json channel, Json samplers) {
        Json node = channel.get("target").get("node");
        int bone = node.exists() ? hierarchy.bone(node) : Hierarchy.NONE;
        if (bone == Hierarchy.NONE) {
            return Stream.empty();
        }
        Property property = propertyOf(channel.get("target").get("path"));
        int targets = skeleton.bones().get(bone).morphWeights().size();
        if (property == Property.MORPH_WEIGHTS && targets == 0) {
            return Stream.empty();
        }
        Json sampler = channel.get("sampler").itemOf(samplers);
        Interpolation interpolation = interpolationOf(sampler.get("interpolation"));
        Json output = sampler.get("output");
        Accessor times = accessors.get(sampler.get("input"), "SCALAR");
        Accessor values = switch (property) {
            case TRANSLATION, SCALE -> accessors.get(output, "VEC3");
            case ROTATION -> accessors.get(output, "VEC4").fractions();
            case MORPH_WEIGHTS -> accessors.get(output, "SCALAR").fractions();
        };
        long needed = (long) times.count()
                * (interpolation == Interpolation.CUBIC ? 3 : 1)
                * (property == Property.MORPH_WEIGHTS ? targets : 1);
        if (values.count() != needed) {
            throw output.error(
                    "has " + values.count() + " elements, but its " + times.count() + " keys need " + needed);
        }
        // Instances are moved by their parent, but each has morph weights of its own.
        List<Integer> copies = property == Property.MORPH_WEIGHTS ? instances.getOrDefault(bone, List.of()) : List.of();
        return Stream.concat(Stream.of(bone), copies.stream())
                .map(moved -> sampler.build(
                        () -> new Track(moved, property, interpolation, times.floats(), values.floats())));
    }

    private static Property propertyOf(Json path) {
        return switch (path.text()) {
            case "translation" -> Property.TRANSLATION;
            case "rotation" -> Property.ROTATION;
            case "scale" -> Property.SCALE;
            case "weights" -> Property.MORPH_WEIGHTS;
            default -> throw path.mustBe("translation, rotation, scale or weights");
        };
    }

    private static Interpolation interpolationOf(Json kind) {
        return switch (kind.text("LINEAR")) {
            case "STEP" -> Interpolation.STEP;
            case "LINEAR" -> Interpolation.LINEAR;
            case "CUBICSPLINE" -> Interpolation.CUBIC;
            default -> throw kind.mustBe("STEP, LINEAR or CUBICSPLINE");
        };
    }
}
