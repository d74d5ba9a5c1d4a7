package dev.madang.assets.internal.gltf;

import dev.madang.assets.internal.gltf.Materials.Surface;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Mesh.Attribute;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads one primitive of a glTF mesh. */
final class PrimitiveReader {
    /**
     * A primitive, before any node places it.
     *
     * @param highestJoint -1 if it has no joints
     */
    record Result(Mesh mesh, Material material, int highestJoint) {}

    private final Json primitive;
    private final Json attributes;
    private final Accessors accessors;
    private final ModelBudget budget;
    private final int vertexCount;
    /** The elements of its accessors that the mesh takes. */
    private final int[] used;

    private final int[] indices;

    PrimitiveReader(Json primitive, Accessors accessors, ModelBudget budget) {
        this.primitive = primitive;
        this.accessors = accessors;
        this.budget = budget;
        attributes = primitive.get("attributes");
        Accessor positions = accessors.get(attributes.get("POSITION"), "VEC3");
        if (!positions.hasData()) {
            Extensions.refuseAsOnlySource(primitive, "its vertices");
        }
        vertexCount = positions.count();
        Json index = primitive.get("indices");
        indices = index.exists() ? accessors.get(index, "SCALAR").wholes().indices(vertexCount) : everyVertex();
        if (indices.length < vertexCount) {
            // Some exporters give all primitives the same vertices, and each uses a few.
            used = IntStream.of(indices).sorted().distinct().toArray();
            Arrays.setAll(indices, i -> Arrays.binarySearch(used, indices[i]));
        } else {
            used = index.exists() ? everyVertex() : indices;
        }
    }

    Result read(Surface surface) {
        PrimitiveMode mode = new PrimitiveMode(primitive, budget);
        Mesh.Builder mesh = Mesh.of(accessor(attributes.get("POSITION"), "VEC3").floats(used))
                .topology(mode.topology())
                .indices(mode.of(indices));
        copy("NORMAL", "VEC3", Attribute.NORMAL, mesh);
        copy("TEXCOORD_" + surface.firstUv(), "VEC2", Attribute.UV, mesh);
        copy("TEXCOORD_" + surface.secondUv(), "VEC2", Attribute.SECOND_UV, mesh);
        if (attributes.get("COLOR_0").exists()) {
            mesh.with(Attribute.COLOR, colors(attributes.get("COLOR_0")));
        }
        int highestJoint = attributes.get("JOINTS_0").exists() ? addJoints(mesh) : -1;
        primitive.get("targets").items().forEach(target -> mesh.morph(moves(target)));
        return new Result(primitive.build(mesh::build), surface.material(), highestJoint);
    }

    private int[] everyVertex() {
        return IntStream.range(0, budget.spend(vertexCount, primitive)).toArray();
    }

    private void copy(String name, String type, Attribute attribute, Mesh.Builder mesh) {
        if (attributes.get(name).exists()) {
            mesh.with(attribute, accessor(attributes.get(name), type).floats(used));
        }
    }

    private float[] colors(Json index) {
        float[] given = accessor(index, "VEC3", "VEC4").fractions().floats(used);
        int channels = given.length / used.length;
        float[] colors = new float[4 * used.length];
        Arrays.fill(colors, 1);
        for (int vertex = 0; vertex < used.length; vertex++) {
            System.arraycopy(given, channels * vertex, colors, 4 * vertex, channels);
        }
        return colors;
    }

    private int addJoints(Mesh.Builder mesh) {
        JointWeights influences = new JointWeights(used.length);
        for (int set = 0; attributes.get("JOINTS_" + set).exists(); set++) {
            Json weights = attributes.get("WEIGHTS_" + set);
            influences.offer(
                    accessor(attributes.get("JOINTS_" + set), "VEC4").wholes().floats(used),
                    accessor(weights, "VEC4").floats(used),
                    weights);
        }
        influences.normalize();
        mesh.with(Attribute.JOINTS, influences.joints).with(Attribute.WEIGHTS, influences.weights);
        return influences.highestJoint();
    }

    private float[] moves(Json target) {
        float[] moves = new float[budget.spend((long) Mesh.MORPH_FLOATS * used.length, target)];
        interleave(target.get("POSITION"), moves, 0);
        if (attributes.get("NORMAL").exists()) {
            interleave(target.get("NORMAL"), moves, 3);
        }
        return moves;
    }

    private void interleave(Json index, float[] moves, int offset) {
        if (index.exists()) {
            float[] given = accessor(index, "VEC3").floats(used);
            for (int vertex = 0; vertex < used.length; vertex++) {
                System.arraycopy(given, 3 * vertex, moves, Mesh.MORPH_FLOATS * vertex + offset, 3);
            }
        }
    }

    private Accessor accessor(Json index, String... types) {
        Accessor accessor = accessors.get(index, types);
        if (accessor.count() != vertexCount) {
            throw index.error("has " + accessor.count() + " elements, but there are " + vertexCount + " positions");
        }
        return accessor;
    }
}
