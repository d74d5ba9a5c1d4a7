package dev.madang.physics.internal.geometry;

/** Moves a convex solid in a line until it meets another solid, in the other's frame. */
final class Casts extends MeshWalk {
    /** A cast stops this short, so that there is still a direction between the two. */
    private static final double SHORT = 1e-5;

    /** A round solid that starts less deep than this is touching, and free to move away. */
    private static final double TOUCHING = 1e-4;

    private static final int MOST_ROUNDS = 32;

    private final ClosestPoints closest = new ClosestPoints();

    private Polytope core = Polytope.point();
    private float radius, dx, dy, dz;
    private GeometryHit hit = new GeometryHit();
    private boolean found;

    /** With no direction, it tells only whether they overlap. */
    boolean cast(
            Polytope placed,
            float placedRadius,
            float x,
            float y,
            float z,
            float limit,
            Solid target,
            GeometryHit out) {
        core = placed;
        radius = placedRadius;
        dx = x;
        dy = y;
        dz = z;
        hit = out;
        found = false;
        if (target.isMesh()) {
            box.enclose(core.vertices, core.vertexCount).grow(radius);
            walk(target, dx, dy, dz, limit);
        } else {
            found = advance(target.core, target.radius, limit);
        }
        return found;
    }

    @Override
    float visitLoaded(int index, float maxDistance) {
        if (!advance(triangle, 0, maxDistance)) {
            return maxDistance;
        }
        found = true;
        return hit.startedInside ? -1 : hit.distance;
    }

    /** Steps to the plane that parts the two, again and again. That never passes the hit, and soon reaches it. */
    private boolean advance(Polytope target, float targetRadius, float limit) {
        double radii = radius + targetRadius;
        double distance = closest.distance(core, 0, 0, 0, target);
        boolean still = dx == 0 && dy == 0 && dz == 0;
        if (distance == 0 || distance < radii - (still ? 0 : TOUCHING)) {
            hit.setInside(0, 0, 0, dx, dy, dz);
            return true;
        }
        double travelled = 0;
        for (int round = 0; round < MOST_ROUNDS && distance > 0; round++) {
            double closing = -(dx * closest.normalX + dy * closest.normalY + dz * closest.normalZ);
            if (closing <= 1e-6) {
                return false;
            }
            if (distance - radii <= 2 * SHORT) {
                break;
            }
            travelled += (distance - radii - SHORT) / closing;
            if (travelled > limit) {
                return false;
            }
            distance = closest.distance(core, dx * travelled, dy * travelled, dz * travelled, target);
        }
        hit.set(
                (float) travelled,
                closest.x + targetRadius * closest.normalX,
                closest.y + targetRadius * closest.normalY,
                closest.z + targetRadius * closest.normalZ,
                closest.normalX,
                closest.normalY,
                closest.normalZ);
        return true;
    }
}
