package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Visits the triangles of a mesh that are in the way of a box, in the mesh's frame and at its scale. */
abstract class MeshWalk implements TriangleTree.Visitor {
    /** The triangle that is being visited. Its planes are not fitted. */
    final Polytope triangle = Polytope.triangle();

    final Bounds box = new Bounds();

    private final Sweep sweep = new Sweep();
    private @Nullable Solid mesh;

    /** Returns how far the walk still goes; a negative distance ends it. */
    abstract float visitLoaded(int index, float maxDistance);

    /** Moves {@link #box} along a direction, or leaves it where it is if that is zero. */
    final void walk(Solid solid, float dx, float dy, float dz, float maxDistance) {
        mesh = solid;
        float x = 1 / scale().x(), y = 1 / scale().y(), z = 1 / scale().z();
        sweep.set(
                Math.min(box.minX * x, box.maxX * x),
                Math.min(box.minY * y, box.maxY * y),
                Math.min(box.minZ * z, box.maxZ * z),
                Math.max(box.minX * x, box.maxX * x),
                Math.max(box.minY * y, box.maxY * y),
                Math.max(box.minZ * z, box.maxZ * z),
                dx * x,
                dy * y,
                dz * z);
        triangles().tree.sweep(sweep, maxDistance, this);
    }

    @Override
    public final float visit(int index, float maxDistance) {
        triangles().load(index, scale(), triangle);
        return visitLoaded(index, maxDistance);
    }

    final Triangles triangles() {
        return Objects.requireNonNull(Objects.requireNonNull(mesh).triangles);
    }

    final Vec3 scale() {
        return Objects.requireNonNull(mesh).scale;
    }
}
