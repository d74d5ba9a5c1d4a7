package dev.madang.assets.gltf;

import dev.madang.animation.Motion;
import dev.madang.animation.Skeleton;
import dev.madang.animation.Skeleton.Bone;
import dev.madang.assets.AssetFile;
import dev.madang.assets.gltf.Materials.Surface;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Model.Part;
import dev.madang.assets.model.Skin;
import dev.madang.math.Colors;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the scene of a glTF 2.0 file. What the scene does not use is neither read nor checked. */
public final class Gltf {
    /** A glTF mesh, with the weight at rest of each of its morph targets. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Primitives(List<PrimitiveReader.Result> all, float[] weights) {}

    private static final Surface BARE = new Surface(Material.of(Colors.WHITE), 0, 1);

    private final Document document;
    private final boolean shapesOnly;
    private final Accessors accessors;
    private final Materials materials;
    private final Hierarchy hierarchy;
    private final Skins skins;
    private final Map<Integer, Primitives> meshes = new LinkedHashMap<>();
    private final List<Part> parts = new ArrayList<>();

    private Gltf(AssetFile file, boolean shapesOnly) {
        this.shapesOnly = shapesOnly;
        document = Document.read(file);
        Buffers buffers = new Buffers(document);
        accessors = new Accessors(document, buffers);
        materials = new Materials(document, buffers);
        hierarchy = new Hierarchy(document);
        skins = new Skins(document, accessors, hierarchy);
    }

    public static Model read(AssetFile file) {
        return new Gltf(file, false).model();
    }

    /** Leaves out materials and motions, so it needs none of the file's images. */
    public static Model readShapes(AssetFile file) {
        return new Gltf(file, true).model();
    }

    private Model model() {
        List<Bone> bones = new ArrayList<>();
        for (int bone = 0; bone < hierarchy.boneCount(); bone++) {
            Json node = hierarchy.node(bone);
            NodeTransform at = NodeTransform.of(node);
            List<Float> weights = node.get("mesh").exists() ? place(node, bone) : List.of();
            bones.add(new Bone(
                    node.name(), hierarchy.parent(bone), at.translation(), at.rotation(), at.scale(), weights));
        }
        Skeleton skeleton = document.list("nodes").build(() -> new Skeleton(bones));
        List<Motion> motions = shapesOnly
                ? List.of()
                : document.list("animations").items().stream()
                        .map(new Motions(accessors, hierarchy, skeleton)::read)
                        .toList();
        return document.list("nodes").build(() -> new Model(skeleton, parts, motions));
    }

    /** Adds the parts of a node's mesh, and returns the node's morph weights. */
    private List<Float> place(Json node, int bone) {
        Json list = document.list("meshes");
        Primitives primitives = meshes.computeIfAbsent(node.get("mesh").indexInto(list), i -> readMesh(list.at(i)));
        for (PrimitiveReader.Result primitive : primitives.all) {
            Mesh mesh = primitive.mesh();
            document.limits().place(mesh.vertexCount() * (1L + mesh.morphCount()), node);
            Skin skin = node.get("skin").exists() && primitive.highestJoint() >= 0
                    ? skins.get(node.get("skin"), primitive.highestJoint())
                    : null;
            parts.add(new Part(bone, mesh, primitive.material(), skin));
        }
        // A bone holds each as an object, and its skeleton and a pose each hold it again.
        document.limits().spend(8L * primitives.weights.length, node);
        return FloatArrayList.wrap(node.get("weights").numbers(primitives.weights));
    }

    private Primitives readMesh(Json mesh) {
        List<PrimitiveReader.Result> all = new ArrayList<>();
        int targets = 0;
        for (Json primitive : mesh.get("primitives").items()) {
            targets = Math.max(targets, primitive.get("targets").size());
            // glTF says to skip one with no positions.
            if (primitive.get("attributes").get("POSITION").exists()) {
                Surface surface = shapesOnly ? BARE : materials.get(primitive.get("material"));
                all.add(new PrimitiveReader(primitive, accessors, document.limits()).read(surface));
            }
        }
        return new Primitives(all, mesh.get("weights").numbers(new float[targets]));
    }
}
