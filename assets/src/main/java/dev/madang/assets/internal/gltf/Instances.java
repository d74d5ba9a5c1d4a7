package dev.madang.assets.internal.gltf;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code EXT_mesh_gpu_instancing}, by which a node shows its mesh many times and not at its own origin. */
final class Instances {
    /** What one costs, in numbers of four bytes: its bone as objects, in the skeleton and in a pose. */
    private static final int COST = 16;

    private Instances() {}

    /** Returns where each instance is in the node's space; none if the node does not use the extension. */
    static List<NodeTransform> of(Json node, Accessors accessors, ModelBudget budget) {
        Json attributes = node.extension(Extensions.INSTANCING).get("attributes");
        int count = count(attributes, accessors);
        if (count > 0 && node.get("skin").exists()) {
            throw node.error("has both a skin and " + Extensions.INSTANCING + "; export it without GPU instances");
        }
        budget.spend((long) COST * count, node);
        Json moves = attributes.get("TRANSLATION");
        Json turns = attributes.get("ROTATION");
        Json scales = attributes.get("SCALE");
        float[] t = moves.exists() ? accessors.get(moves, "VEC3").floats() : null;
        float[] r = turns.exists() ? accessors.get(turns, "VEC4").fractions().floats() : null;
        float[] s = scales.exists() ? accessors.get(scales, "VEC3").floats() : null;
        List<NodeTransform> instances = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            instances.add(new NodeTransform(
                    t == null ? Vec3.ZERO : NodeTransform.vector(t, 3 * i),
                    r == null ? Quat.IDENTITY : new Quat(r[4 * i], r[4 * i + 1], r[4 * i + 2], r[4 * i + 3]),
                    s == null ? Vec3.ONE : NodeTransform.vector(s, 3 * i)));
        }
        return instances;
    }

    /** A tool's own attributes, such as {@code _ID}, count too. */
    private static int count(Json attributes, Accessors accessors) {
        int count = 0;
        for (String name : attributes.keys()) {
            int own = accessors.get(attributes.get(name)).count();
            if (count > 0 && own != count) {
                throw attributes.error("has lists of both " + count + " and " + own + " instances");
            }
            count = own;
        }
        return count;
    }
}
