package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.GeometryHit;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.world.Actor;
import org.jspecify.annotations.Nullable;

/**
 * What a query found. Keep one, in a {@code transient} field, and pass it to each query, which overwrites it. Its collider
 * is good for this tick only. Use it on the world's thread.
 */
public final class Hit {
    @Nullable
    Fixture fixture;

    float distance;
    float x;
    float y;
    float z;
    float normalX;
    float normalY;
    float normalZ;
    boolean startedInside;

    public Hit() {}

    public Collider collider() {
        Fixture found = found();
        found.node.host.touch(found.node.actor);
        return found.collider;
    }

    public Actor actor() {
        return collider().actor();
    }

    /** Returns how far the ray or shape went, in metres. */
    public float distance() {
        return distance;
    }

    /** Returns where it met the collider's surface, in the world. */
    public Vec3 point() {
        return new Vec3(x, y, z);
    }

    /** Returns the unit normal of that surface, which points out of the collider. An overlap has none, and gives zero. */
    public Vec3 normal() {
        return new Vec3(normalX, normalY, normalZ);
    }

    /** Tells whether a shape overlapped the collider from the start. The distance is then 0, and the point is the start. */
    public boolean startedInside() {
        return startedInside;
    }

    void set(Fixture hitFixture, GeometryHit where) {
        fixture = hitFixture;
        distance = where.distance;
        x = where.x;
        y = where.y;
        z = where.z;
        normalX = where.normalX;
        normalY = where.normalY;
        normalZ = where.normalZ;
        startedInside = where.startedInside;
    }

    void setOverlap(Fixture overlapped, Pose at) {
        fixture = overlapped;
        x = at.x;
        y = at.y;
        z = at.z;
        distance = normalX = normalY = normalZ = 0;
        startedInside = true;
    }

    Fixture found() {
        if (fixture == null) {
            throw new IllegalStateException("Nothing was hit; check what the query returned");
        }
        return fixture;
    }

    /** Orders by distance, and then by what is the same on every peer. */
    static int compare(Hit a, Hit b) {
        return a.distance != b.distance ? Float.compare(a.distance, b.distance) : Fixture.compare(a.found(), b.found());
    }
}
