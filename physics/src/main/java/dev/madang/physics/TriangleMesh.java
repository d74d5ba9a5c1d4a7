package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.Triangles;
import dev.madang.state.Definition;
import java.util.List;

/**
 * Triangles for level geometry, for {@link Shape#mesh}. Immutable, and safe on any thread. State refers to it by name,
 * so keep it in a {@code static final} field of its own.
 */
public final class TriangleMesh extends Definition {
    final Triangles triangles;

    private TriangleMesh(String name, List<Vec3> vertices, int[] indices) {
        super(name);
        triangles = new Triangles(name, vertices, indices);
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

    @Override
    public int fingerprint() {
        return triangles.fingerprint();
    }
}
