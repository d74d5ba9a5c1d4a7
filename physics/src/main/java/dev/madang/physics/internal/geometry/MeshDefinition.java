package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;
import dev.madang.state.Definition;
import java.util.List;

/** What a triangle mesh holds, out of the sight of games. */
public abstract class MeshDefinition extends Definition {
    final Triangles triangles;

    protected MeshDefinition(String name, List<Vec3> vertices, int[] indices) {
        super(name);
        triangles = new Triangles(name, vertices, indices);
    }

    @Override
    public final int fingerprint() {
        return Fingerprints.of(triangles.vertices, triangles.corners);
    }
}
