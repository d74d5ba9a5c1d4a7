package dev.madang.physics.internal.geometry;

/** Where a ray or a moving solid first meets a solid, in world space. */
public final class GeometryHit {
    /** How far it went. */
    public float distance;

    /** The point on the solid that was hit. */
    public float x, y, z;

    /** Points out of the solid that was hit. */
    public float normalX, normalY, normalZ;

    /** Whether it overlapped from the start. The distance is then 0, the point is the start, and the normal points back. */
    public boolean startedInside;

    void set(float distance, float x, float y, float z, float normalX, float normalY, float normalZ) {
        this.distance = distance;
        this.x = x;
        this.y = y;
        this.z = z;
        this.normalX = normalX;
        this.normalY = normalY;
        this.normalZ = normalZ;
        startedInside = false;
    }

    void setInside(float x, float y, float z, float dx, float dy, float dz) {
        set(0, x, y, z, -dx, -dy, -dz);
        startedInside = true;
    }

    /** Takes a hit that was found in a solid's own frame to the world. */
    void toWorld(Pose frame) {
        set(
                distance,
                frame.x + frame.rotateX(x, y, z),
                frame.y + frame.rotateY(x, y, z),
                frame.z + frame.rotateZ(x, y, z),
                frame.rotateX(normalX, normalY, normalZ),
                frame.rotateY(normalX, normalY, normalZ),
                frame.rotateZ(normalX, normalY, normalZ));
    }
}
