package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.MeshDefinition;
import java.util.List;

/**
 * Triangles for level geometry, for {@link Shape#mesh}. Immutable, and safe on any thread. State refers to it by name,
 * so keep it in a {@code static final} field of its own.
 */
@SuppressWarnings("exports") // The base class carries the geometry to the engine, and adds nothing to the API.
public final class TriangleMesh extends MeshDefinition {
    private TriangleMesh(String name, List<Vec3> vertices, int[] indices) {
        super(name, vertices, indices);
    }

    /**
     * Makes a mesh from vertices, in metres, and three indices for each triangle, in either winding. Vertices at the same
     * place are joined, so that nothing catches on the edges between triangles. Triangles with no area are dropped.
     *
     * @throws IllegalArgumentException if a vertex is not finite, an index is out of range, or no triangle is left
     */
    public static TriangleMesh of(String name, List<Vec3> vertices, int... indices) {
        return new TriangleMesh(name, vertices, indices);
    }
}
