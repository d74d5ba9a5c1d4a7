package dev.madang.net.internal.server;

import dev.madang.math.Vec3;

/** The places within some metres of a point. */
record Ball(Vec3 centre, double radius) {
    /** No distance is within NaN. */
    static final Ball EMPTY = new Ball(Vec3.ZERO, Double.NaN);

    static double distanceSquared(float x, float y, float z, Vec3 point) {
        double dx = x - point.x();
        double dy = y - point.y();
        double dz = z - point.z();
        return dx * dx + dy * dy + dz * dz;
    }

    boolean contains(float x, float y, float z) {
        return distanceSquared(x, y, z, centre) <= radius * radius;
    }
}
