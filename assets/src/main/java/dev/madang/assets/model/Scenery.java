package dev.madang.assets.model;

import dev.madang.animation.Pose;
import dev.madang.animation.Skeleton;
import dev.madang.assets.Asset;
import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.Assets;
import dev.madang.assets.internal.gltf.Gltf;
import dev.madang.assets.internal.meshes.RestVertices;
import dev.madang.assets.model.Model.Part;
import dev.madang.internal.math.Hashing;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Shape;
import dev.madang.physics.TriangleMesh;
import dev.madang.state.Definition;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A glTF scene as a level: one shape for what is solid in it, and its nodes as markers. Keep it in a {@code static
 * final} field. Each peer then reads its own copy of the file, only the name crosses the network, and a client with
 * other triangles or markers is refused. It needs none of the file's images. Any thread.
 *
 * <p>After the file is reloaded it gives the new shape and markers, so ask for them as a level is built. A shape that
 * it has given never changes.
 *
 * <pre>{@code
 * static final Scenery SCENERY =
 *         Scenery.read("arena.courtyard", Assets.beside(Courtyard.class).file("courtyard-solid.glb"));
 * // ...
 * add(new Collider(SCENERY.shape()));
 * // ...
 * for (Marker marker : SCENERY.markers("crate_")) {
 *     world().spawn(Crate.class).standOn(marker);
 * }
 * }</pre>
 */
public final class Scenery extends Definition {
    /** The most solid triangles that a scene may have, counting a mesh once for each node that shows it. */
    public static final int MAX_TRIANGLES = 2_000_000;

    /** It runs on another thread, so it must not call the game's test, whose class may still be initialising. */
    private static final AssetReader<Model> READER = Gltf::readShapes;

    private record Reading(TriangleMesh triangles, List<Marker> markers) {}

    private final AssetFile file;
    private final Asset<Model> asset;
    private final Predicate<String> solid;
    private final int fingerprint;
    /** Every mesh that state may refer to, by a hash of its triangles. A rewind may bring back any of them. */
    private final Map<Long, TriangleMesh> meshes = new LinkedHashMap<>();

    private Model source;
    private Reading reading;

    private Scenery(String name, AssetFile file, Predicate<String> solid) {
        super(name);
        this.file = file;
        this.solid = solid;
        asset = file.load(READER);
        source = asset.get();
        reading = new Reading(join(source), markersOf(source.skeleton()));
        fingerprint = hashOf(reading.markers);
    }

    /**
     * Reads a file now, with every triangle solid where it is at rest.
     *
     * @param name unique in the game; saves refer to it
     * @throws AssetError if it cannot be read, or has no solid triangle or over {@link #MAX_TRIANGLES}
     */
    public static Scenery read(String name, AssetFile file) {
        return read(name, file, node -> true);
    }

    /** Makes solid only the meshes of the nodes whose own names pass a test. */
    public static Scenery read(String name, AssetFile file, Predicate<String> solid) {
        return new Scenery(name, file, solid);
    }

    /** Returns the shape for a static collider. It is one mesh, so nothing catches where two of the file's meet. */
    public Shape shape() {
        return Shape.mesh(latest().triangles);
    }

    /** Returns the file that it is read from. */
    public AssetFile file() {
        return file;
    }

    /** Starts to load the same file for drawing, among the views' assets, unless it is loaded. */
    public Asset<Model> model(Assets assets) {
        return Model.load(assets.adopt(file));
    }

    /**
     * Returns the first node with a name.
     *
     * @throws AssetError if there is none; it lists the known names
     */
    public Marker marker(String name) {
        List<Marker> markers = latest().markers;
        for (Marker marker : markers) {
            if (marker.name().equals(name)) {
                return marker;
            }
        }
        throw file.error("it has no node named \"" + name + "\"; there are "
                + markers.stream().map(Marker::name).toList());
    }

    /** Returns the nodes whose names start with some text, such as {@code Spawn} and {@code Spawn.001}, in scene order. */
    public List<Marker> markers(String prefix) {
        return latest().markers.stream()
                .filter(marker -> marker.name().startsWith(prefix))
                .toList();
    }

    @Override
    public synchronized List<? extends Definition> members() {
        // A client must find the mesh that its server has reloaded, though it has not asked for the shape itself.
        latest();
        return List.copyOf(meshes.values());
    }

    /** A save that was made after a reload gets the file's triangles as they are now, as any other save does. */
    @Override
    public @Nullable Definition successorOf(String formerName) {
        return formerName.startsWith(meshName() + "#") ? latest().triangles : null;
    }

    /** Covers the markers as the game first read them, so that a client's reload does not part it from its server. */
    @Override
    public int fingerprint() {
        return fingerprint;
    }

    @SuppressWarnings("ReferenceEquality") // A reload makes a new model.
    private synchronized Reading latest() {
        Model model = asset.get();
        if (model != source) {
            source = model;
            try {
                reading = new Reading(join(model), markersOf(model.skeleton()));
            } catch (AssetError e) {
                System.getLogger("dev.madang.assets").log(System.Logger.Level.WARNING, "Not reloaded: {0}", e.line());
            }
        }
        return reading;
    }

    private String meshName() {
        return name() + ".triangles";
    }

    private static int hashOf(List<Marker> markers) {
        int hash = 0;
        for (Marker marker : markers) {
            Vec3 p = marker.position();
            Quat r = marker.rotation();
            Vec3 s = marker.scale();
            // Unlike a record's, a list's hash is the same on every JVM.
            hash = 31 * hash
                    + List.of(marker.name(), p.x(), p.y(), p.z(), r.x(), r.y(), r.z(), r.w(), s.x(), s.y(), s.z())
                            .hashCode();
        }
        return hash;
    }

    private TriangleMesh join(Model model) {
        List<Part> parts = model.parts().stream()
                .filter(part -> part.mesh().triangleCount() > 0)
                .filter(part ->
                        solid.test(model.skeleton().bones().get(part.bone()).name()))
                .toList();
        long count =
                parts.stream().mapToLong(part -> part.mesh().triangleCount()).sum();
        if (count == 0 || count > MAX_TRIANGLES) {
            throw file.error("it has " + count + " solid triangles, and a level needs from 1 to " + MAX_TRIANGLES);
        }
        RestVertices restVertices = new RestVertices(model.skeleton());
        List<Vec3> vertices = new ArrayList<>();
        IntArrayList corners = new IntArrayList();
        for (Part part : parts) {
            for (IntBuffer indices = part.mesh().indices(); indices.hasRemaining(); ) {
                corners.add(vertices.size() + indices.get());
            }
            float[] positions = restVertices.positions(part);
            for (int at = 0; at < positions.length; at += 3) {
                vertices.add(new Vec3(positions[at], positions[at + 1], positions[at + 2]));
            }
        }
        return meshOf(vertices, corners.toIntArray());
    }

    /** State knows a mesh by its name, so a reloaded one is named for its triangles, alike on each peer that has them. */
    private TriangleMesh meshOf(List<Vec3> vertices, int[] corners) {
        long hash = 0;
        for (int corner : corners) {
            Vec3 vertex = vertices.get(corner);
            hash = Hashing.mix(hash + Float.floatToIntBits(vertex.x()));
            hash = Hashing.mix(hash + Float.floatToIntBits(vertex.y()));
            hash = Hashing.mix(hash + Float.floatToIntBits(vertex.z()));
        }
        String name = meshes.isEmpty() ? meshName() : meshName() + "#" + Long.toHexString(hash);
        try {
            return meshes.computeIfAbsent(hash, key -> TriangleMesh.of(name, vertices, corners));
        } catch (IllegalArgumentException e) {
            throw file.error("it cannot be a level. " + e.getMessage(), e);
        }
    }

    private static List<Marker> markersOf(Skeleton skeleton) {
        Pose pose = new Pose(skeleton);
        float[] matrix = new float[RestVertices.MATRIX];
        List<Marker> markers = new ArrayList<>();
        for (int bone = 0; bone < skeleton.bones().size(); bone++) {
            pose.matrix(bone, matrix, 0);
            Vec3 up = column(matrix, 1);
            Vec3 forward = column(matrix, 2);
            markers.add(new Marker(
                    skeleton.bones().get(bone).name(),
                    column(matrix, 3),
                    Quat.lookRotation(forward, up),
                    new Vec3(column(matrix, 0).length(), up.length(), forward.length())));
        }
        return List.copyOf(markers);
    }

    private static Vec3 column(float[] matrix, int column) {
        return new Vec3(matrix[column], matrix[4 + column], matrix[8 + column]);
    }
}
