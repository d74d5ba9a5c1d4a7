package dev.madang.physics.internal.geometry;

/** Finds where a ray first meets a solid, in the solid's frame. */
final class Rays extends MeshWalk {
    /** How far outside a triangle, as a part of its size, still hits it, so that no ray slips between two. */
    private static final double SEAM = 1e-7;

    /** Where the ray enters, and the normal there. The distance is negative if it starts inside. */
    float distance, normalX, normalY, normalZ;

    private float ox, oy, oz, dx, dy, dz;

    boolean cast(Solid solid, float x, float y, float z, float alongX, float alongY, float alongZ, float limit) {
        ox = x;
        oy = y;
        oz = z;
        dx = alongX;
        dy = alongY;
        dz = alongZ;
        boolean hit = switch (solid.kind) {
            case BOX -> enterBox(solid.halfX, solid.halfY, solid.halfZ);
            case ROUND -> enterCapsule(solid.radius, solid.halfY);
            case HULL -> enterHull(solid.core);
            case MESH -> enterMesh(solid, limit);
        };
        return hit && distance <= limit;
    }

    private boolean enterBox(float halfX, float halfY, float halfZ) {
        float enterX = enterSlab(ox, dx, halfX), enterY = enterSlab(oy, dy, halfY), enterZ = enterSlab(oz, dz, halfZ);
        float exit =
                -Math.max(enterSlab(ox, -dx, halfX), Math.max(enterSlab(oy, -dy, halfY), enterSlab(oz, -dz, halfZ)));
        distance = Math.max(enterX, Math.max(enterY, enterZ));
        if (distance > exit || exit <= 0) {
            return false;
        }
        normalX = distance == enterX ? -Math.signum(dx) : 0;
        normalY = distance != enterX && distance == enterY ? -Math.signum(dy) : 0;
        normalZ = distance != enterX && distance != enterY ? -Math.signum(dz) : 0;
        return true;
    }

    private static float enterSlab(float from, float speed, float half) {
        if (speed == 0) {
            return Math.abs(from) <= half ? Float.NEGATIVE_INFINITY : Float.POSITIVE_INFINITY;
        }
        return (-Math.copySign(half, speed) - from) / speed;
    }

    private boolean enterHull(Polytope hull) {
        distance = Float.NEGATIVE_INFINITY;
        float leave = Float.POSITIVE_INFINITY;
        for (int f = 0; f < hull.faces.length; f++) {
            float height = hull.facing(f, ox, oy, oz) - hull.planes[4 * f + 3];
            float climb = hull.facing(f, dx, dy, dz);
            if (climb > 0) {
                leave = Math.min(leave, -height / climb);
            } else if (climb == 0) {
                if (height > 0) {
                    return false;
                }
            } else if (-height / climb > distance) {
                distance = -height / climb;
                normalX = hull.planes[4 * f];
                normalY = hull.planes[4 * f + 1];
                normalZ = hull.planes[4 * f + 2];
            }
        }
        return distance <= leave && leave > 0;
    }

    private boolean enterCapsule(float radius, float half) {
        float beyond = oy - Math.max(-half, Math.min(half, oy));
        if (ox * ox + beyond * beyond + oz * oz < radius * radius) {
            distance = -1;
            return true;
        }
        double nearest = Math.min(enterRound(oy - half, dy, radius), enterRound(oy + half, dy, radius));
        double side = enterRound(0, 0, radius);
        if (side < nearest && Math.abs(oy + side * dy) <= half) {
            nearest = side;
        }
        if (nearest == Double.POSITIVE_INFINITY) {
            return false;
        }
        double y = oy + nearest * dy;
        distance = (float) nearest;
        setNormal(ox + nearest * dx, y - Math.max(-half, Math.min(half, y)), oz + nearest * dz);
        return true;
    }

    /** Returns the distance to a ball, or with no Y to an endless cylinder; infinity for a miss. */
    private double enterRound(double y, double alongY, double radius) {
        double x = ox, z = oz, alongX = dx, alongZ = dz;
        double speed = alongX * alongX + alongY * alongY + alongZ * alongZ;
        double closing = -(x * alongX + y * alongY + z * alongZ);
        double square = closing * closing - speed * (x * x + y * y + z * z - radius * radius);
        if (closing <= 0 || square < 0) {
            return Double.POSITIVE_INFINITY;
        }
        return Math.max(0, (closing - Math.sqrt(square)) / speed);
    }

    private boolean enterMesh(Solid mesh, float limit) {
        distance = Float.POSITIVE_INFINITY;
        box.set(ox, oy, oz, ox, oy, oz);
        walk(mesh, dx, dy, dz, limit);
        return distance != Float.POSITIVE_INFINITY;
    }

    @Override
    float visitLoaded(int index, float maxDistance) {
        Polytope t = triangle;
        double ax = t.x(0), ay = t.y(0), az = t.z(0);
        double ux = t.x(1) - ax, uy = t.y(1) - ay, uz = t.z(1) - az;
        double vx = t.x(2) - ax, vy = t.y(2) - ay, vz = t.z(2) - az;
        double nx = uy * vz - uz * vy, ny = uz * vx - ux * vz, nz = ux * vy - uy * vx;
        double climb = nx * dx + ny * dy + nz * dz;
        double px = ax - ox, py = ay - oy, pz = az - oz;
        double reached = (nx * px + ny * py + nz * pz) / climb;
        double cx = py * dz - pz * dy, cy = pz * dx - px * dz, cz = px * dy - py * dx;
        double first = (cx * vx + cy * vy + cz * vz) / climb, second = -(cx * ux + cy * uy + cz * uz) / climb;
        if (reached >= 0 && reached <= maxDistance && first >= -SEAM && second >= -SEAM && first + second <= 1 + SEAM) {
            distance = (float) reached;
            double back = climb > 0 ? -1 : 1;
            setNormal(back * nx, back * ny, back * nz);
            return distance;
        }
        return maxDistance;
    }

    private void setNormal(double x, double y, double z) {
        double length = Math.sqrt(x * x + y * y + z * z);
        normalX = (float) (x / length);
        normalY = (float) (y / length);
        normalZ = (float) (z / length);
    }
}
