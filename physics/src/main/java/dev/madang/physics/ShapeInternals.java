package dev.madang.physics;

import dev.madang.physics.internal.bridge.ShapeBridge;
import dev.madang.physics.internal.geometry.Polytope;
import dev.madang.physics.internal.geometry.Triangles;

final class ShapeInternals implements ShapeBridge {
    @Override
    public Polytope polytopeOf(ConvexHull hull) {
        return hull.polytope;
    }

    @Override
    public Triangles trianglesOf(TriangleMesh mesh) {
        return mesh.triangles;
    }
}
