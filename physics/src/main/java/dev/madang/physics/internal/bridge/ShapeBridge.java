package dev.madang.physics.internal.bridge;

import dev.madang.internal.Bridges;
import dev.madang.physics.ConvexHull;
import dev.madang.physics.TriangleMesh;
import dev.madang.physics.internal.geometry.Polytope;
import dev.madang.physics.internal.geometry.Triangles;

/** Gets the geometry that hulls and meshes hold. */
public interface ShapeBridge {
    ShapeBridge INSTANCE = Bridges.load(ShapeBridge.class, "dev.madang.physics.ShapeInternals");

    Polytope polytopeOf(ConvexHull hull);

    Triangles trianglesOf(TriangleMesh mesh);
}
