package dev.madang.physics.internal.geometry;

/** A box along the axes. */
public final class Bounds {
    public float minX, minY, minZ, maxX, maxY, maxZ;

    public Bounds set(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        this.minX = minX;
        this.minY = minY;
        this.minZ = minZ;
        this.maxX = maxX;
        this.maxY = maxY;
        this.maxZ = maxZ;
        return this;
    }

    public Bounds set(Bounds other) {
        return set(other.minX, other.minY, other.minZ, other.maxX, other.maxY, other.maxZ);
    }

    /** Moves each face outwards. */
    public Bounds grow(float margin) {
        return set(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    /** Grows just enough to hold a point. */
    private Bounds include(float x, float y, float z) {
        return set(
                Math.min(minX, x),
                Math.min(minY, y),
                Math.min(minZ, z),
                Math.max(maxX, x),
                Math.max(maxY, y),
                Math.max(maxZ, z));
    }

    /** Boxes that only touch count. */
    public boolean overlaps(Bounds other) {
        return minX <= other.maxX
                && maxX >= other.minX
                && minY <= other.maxY
                && maxY >= other.minY
                && minZ <= other.maxZ
                && maxZ >= other.minZ;
    }

    /** Becomes the box around some points, given as x, y and z in turn. */
    Bounds enclose(float[] points, int count) {
        set(points[0], points[1], points[2], points[0], points[1], points[2]);
        for (int at = 3; at < 3 * count; at += 3) {
            include(points[at], points[at + 1], points[at + 2]);
        }
        return this;
    }
}
