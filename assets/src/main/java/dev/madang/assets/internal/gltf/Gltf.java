package dev.madang.assets.internal.gltf;

import dev.madang.animation.Motion;
import dev.madang.animation.Skeleton;
import dev.madang.animation.Skeleton.Bone;
import dev.madang.assets.AssetFile;
import dev.madang.assets.internal.gltf.Materials.Surface;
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

    /** What is wanted of a file. The skeleton is the same for each. */
    private enum Scope {
        ALL,
        SHAPES,
        MOTIONS
    }

    private static final Surface BARE = new Surface(Material.of(Colors.WHITE), 0, 1);

    private final Document document;
    private final Scope scope;
    private final Accessors accessors;
    private final Materials materials;
    private final Hierarchy hierarchy;
    private final Skins skins;
    private final Map<Integer, Primitives> meshes = new LinkedHashMap<>();
    private final Map<Integer, List<Integer>> instances = new LinkedHashMap<>();
    private final List<Part> parts = new ArrayList<>();

    private Gltf(AssetFile file, Scope scope) {
        this.scope = scope;
        document = Document.read(file);
        Extensions.checkRequired(document.list("extensionsRequired"), scope == Scope.ALL);
        Buffers buffers = new Buffers(document);
        accessors = new Accessors(document, buffers);
        materials = new Materials(document, buffers);
        hierarchy = new Hierarchy(document);
        skins = new Skins(document, accessors, hierarchy);
    }

    public static Model read(AssetFile file) {
        return new Gltf(file, Scope.ALL).model();
    }

    /** Leaves out materials and motions, so it needs none of the file's images. */
    public static Model readShapes(AssetFile file) {
        return new Gltf(file, Scope.SHAPES).model();
    }

    /** Leaves out meshes and materials, so it needs none of the file's images. */
    public static List<Motion> readMotions(AssetFile file) {
        return new Gltf(file, Scope.MOTIONS).model().motions();
    }

    private Model model() {
        List<Bone> bones = bones();
        Skeleton skeleton = document.list("nodes").build(() -> new Skeleton(bones, skins.joints()));
        List<Motion> motions = scope == Scope.SHAPES
                ? List.of()
                : document.list("animations").items().stream()
                        .map(new AnimationReader(accessors, hierarchy, skeleton, instances)::read)
                        .toList();
        Model model = document.list("nodes").build(() -> new Model(skeleton, parts, motions));
        if (scope != Scope.MOTIONS) {
            warnOfMeshesLeftOut();
        }
        return model;
    }

    /** An instance is a child of its node, with the same name. They follow all the nodes, whose indexes so stay. */
    private List<Bone> bones() {
        List<Bone> bones = new ArrayList<>();
        List<Bone> copies = new ArrayList<>();
        for (int bone = 0; bone < hierarchy.boneCount(); bone++) {
            Json node = hierarchy.node(bone);
            NodeTransform at = NodeTransform.of(node);
            List<Float> weights = List.of();
            if (node.get("mesh").exists()) {
                List<NodeTransform> places = Instances.of(node, accessors, document.budget());
                weights = places.isEmpty() ? place(node, bone) : weightsOf(node);
                for (NodeTransform place : places) {
                    int copy = hierarchy.boneCount() + copies.size();
                    instances.computeIfAbsent(bone, key -> new ArrayList<>()).add(copy);
                    copies.add(boneAt(place, node, bone, place(node, copy)));
                }
            }
            bones.add(boneAt(at, node, hierarchy.parent(bone), weights));
        }
        bones.addAll(copies);
        return bones;
    }

    private static Bone boneAt(NodeTransform at, Json node, int parent, List<Float> weights) {
        return new Bone(node.name(), parent, at.translation(), at.rotation(), at.scale(), weights);
    }

    private void warnOfMeshesLeftOut() {
        List<Json> outside = hierarchy.meshesLeftOut();
        if (!outside.isEmpty()) {
            document.warn("only its default scene is read, which leaves out the mesh of \""
                    + outside.get(0).name()
                    + (outside.size() > 1 ? "\" and " + (outside.size() - 1) + " more" : "\"")
                    + "; export each scene to a file of its own");
        } else if (meshes.isEmpty() && document.list("meshes").size() > 0) {
            document.warn("it has meshes, but no node shows one");
        }
    }

    /** Adds the parts of a node's mesh, and returns the node's morph weights. */
    private List<Float> place(Json node, int bone) {
        for (PrimitiveReader.Result primitive : meshOf(node).all) {
            Mesh mesh = primitive.mesh();
            document.budget().place(mesh.vertexCount() * (1L + mesh.morphCount()), node);
            Skin skin = node.get("skin").exists() && primitive.highestJoint() >= 0
                    ? skins.get(node.get("skin"), primitive.highestJoint())
                    : null;
            parts.add(new Part(bone, mesh, primitive.material(), skin));
        }
        return weightsOf(node);
    }

    private Primitives meshOf(Json node) {
        Json list = document.list("meshes");
        return meshes.computeIfAbsent(node.get("mesh").indexInto(list), i -> readMesh(list.at(i)));
    }

    private List<Float> weightsOf(Json node) {
        Primitives primitives = meshOf(node);
        // A bone holds each as an object, and its skeleton and a pose each hold it again.
        document.budget().spend(8L * primitives.weights.length, node);
        return FloatArrayList.wrap(node.get("weights").numbers(primitives.weights));
    }

    private Primitives readMesh(Json mesh) {
        List<PrimitiveReader.Result> all = new ArrayList<>();
        int targets = 0;
        for (Json primitive : mesh.get("primitives").items()) {
            targets = Math.max(targets, primitive.get("targets").size());
            if (scope == Scope.MOTIONS) {
                continue;
            }
            if (primitive.get("attributes").get("POSITION").exists()) {
                Surface surface = scope == Scope.SHAPES ? BARE : materials.get(primitive.get("material"));
                all.add(new PrimitiveReader(primitive, accessors, document.budget()).read(surface));
            } else {
                Extensions.refuseAsOnlySource(primitive, "its vertices");
                // glTF says to skip it.
                document.warn(primitive + " has no positions, and is left out");
            }
        }
        return new Primitives(all, mesh.get("weights").numbers(new float[targets]));
    }
}
