package dev.madang.assets.model;

import dev.madang.animation.Motion;
import dev.madang.animation.Skeleton;
import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.internal.gltf.Gltf;
import dev.madang.assets.internal.meshes.RestVertices;
import dev.madang.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Meshes on a hierarchy of bones, and the motions that move them; usually a glTF file's scene. A view loads one and
 * draws it, posed by an actor's animator. To show a model with no view, use a {@link Look}. Immutable; any thread, on
 * servers and clients.
 *
 * <pre>{@code
 * tiger = Model.load(assets.file(Team.TIGERS.animal + ".glb"));
 * // ...
 * Model model = (hero.team == Team.TIGERS ? tiger : rabbit).get();
 * Pose pose = scene.pose(model, hero.animator);
 * }</pre>
 */
public final class Model {
    /**
     * One mesh in its place. Its morph weights are those of its bone.
     *
     * @param bone what carries the mesh, unless it has a skin: then only the skin's joints place it
     */
    public record Part(
            int bone,
            Mesh mesh,
            Material material,
            @Nullable Skin skin) {}

    private static final AssetReader<Model> READER = Gltf::read;

    private final Skeleton skeleton;
    private final List<Part> parts;
    private final List<Motion> motions;
    private final int triangleCount;
    private final Vec3 min;
    private final Vec3 max;

    /**
     * Makes a model in code.
     *
     * @throws IllegalArgumentException if a part has a skin and no joints, or a vertex at rest is not finite
     */
    public Model(Skeleton skeleton, List<Part> parts, List<Motion> motions) {
        this.skeleton = skeleton;
        this.parts = List.copyOf(parts);
        this.motions = List.copyOf(motions);
        triangleCount = this.parts.stream()
                .map(Part::mesh)
                .distinct()
                .mapToInt(Mesh::triangleCount)
                .sum();
        float[] least = {Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE};
        float[] most = {-Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
        measure(least, most);
        boolean empty = least[0] > most[0];
        min = empty ? Vec3.ZERO : new Vec3(least[0], least[1], least[2]);
        max = empty ? Vec3.ZERO : new Vec3(most[0], most[1], most[2]);
    }

    /**
     * Starts to read the default scene of a glTF 2.0 file, {@code .gltf} or {@code .glb}. A server decodes no image. It
     * reads in the background, and {@link Asset#get} throws if the file is damaged.
     */
    public static Asset<Model> load(AssetFile file) {
        return file.load(READER);
    }

    /** Returns a bone for each node of the scene, and then one for each GPU instance. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Returns each mesh in its place. A mesh that several nodes show has a part for each. */
    public List<Part> parts() {
        return parts;
    }

    /** Returns its animations, in the order of the file. */
    public List<Motion> motions() {
        return motions;
    }

    /**
     * Returns the first motion with a name.
     *
     * @throws IllegalArgumentException if there is none; it lists the known names
     */
    public Motion motion(String name) {
        for (Motion motion : motions) {
            if (motion.name().equals(name)) {
                return motion;
            }
        }
        throw new IllegalArgumentException("There is no motion named \"" + name + "\"; there are " + motions);
    }

    /** Counts each mesh once, however many parts show it. */
    public int triangleCount() {
        return triangleCount;
    }

    /** Returns the lowest corner of the box around the vertices at rest, in metres; the origin if there are none. */
    public Vec3 min() {
        return min;
    }

    /** Returns the highest corner of that box. */
    public Vec3 max() {
        return max;
    }

    private void measure(float[] least, float[] most) {
        RestVertices restVertices = new RestVertices(skeleton);
        for (Part part : parts) {
            float[] positions = restVertices.positions(part);
            for (int axis = 0; axis < 3; axis++) {
                for (int i = axis; i < positions.length; i += 3) {
                    least[axis] = Math.min(least[axis], positions[i]);
                    most[axis] = Math.max(most[axis], positions[i]);
                }
                if (!Float.isFinite(least[axis]) || !Float.isFinite(most[axis])) {
                    throw new IllegalArgumentException("The bone \""
                            + skeleton.bones().get(part.bone).name() + "\" puts a vertex infinitely far away");
                }
            }
        }
    }
}
