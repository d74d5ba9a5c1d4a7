package dev.madang.assets.model;

import dev.madang.state.Definition;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link MeshComponent} shows: a mesh with a material, or a model's file. Keep it in a {@code static final} field,
 * with a name that is unique in the game. Immutable.
 */
public final class Look extends Definition {
    private final @Nullable Supplier<Mesh> mesh;
    private final @Nullable Material material;
    private final @Nullable String modelFile;

    private Look(String name, @Nullable Supplier<Mesh> mesh, @Nullable Material material, @Nullable String modelFile) {
        super(name);
        this.mesh = mesh;
        this.material = material;
        this.modelFile = modelFile;
    }

    /** Declares a look of a mesh that the code has built. */
    public static Look of(String name, Mesh mesh, Material material) {
        return new Look(name, () -> mesh, material, null);
    }

    /** Declares a look of a built-in shape, such as a cube. The actor's or the component's scale sizes it. */
    public static Look of(String name, Primitive primitive, Material material) {
        // The mesh is built when it is first drawn, which on a server is never.
        return new Look(name, primitive::mesh, material, null);
    }

    /** Names a glTF file among the views' assets. A server never reads it. */
    public static Look ofModel(String name, String file) {
        return new Look(name, null, null, file);
    }

    /** Returns its mesh, or null if it is a model. */
    public @Nullable Mesh mesh() {
        return mesh == null ? null : mesh.get();
    }

    /** Returns its mesh's material, or null if it is a model. */
    public @Nullable Material material() {
        return material;
    }

    /** Returns the name of its glTF file, or null if it is a mesh. */
    public @Nullable String modelFile() {
        return modelFile;
    }
}
