package dev.madang.physics.internal.query;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.GeometryHit;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.index.Fixture;
import org.jspecify.annotations.Nullable;

/** Where a query met a fixture. It is filled again by each query. */
public final class FixtureHit {
    public @Nullable Fixture fixture;
    public float distance;
    public boolean startedInside;
    private float x, y, z;
    private float normalX, normalY, normalZ;

    public Vec3 point() {
        return new Vec3(x, y, z);
    }

    public Vec3 normal() {
        return new Vec3(normalX, normalY, normalZ);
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

    public Fixture found() {
        if (fixture == null) {
            throw new IllegalStateException("Nothing was hit; check what the query returned");
        }
        return fixture;
    }

    /** Orders by distance, and then by what is the same on every peer. */
    static int compare(FixtureHit a, FixtureHit b) {
        return a.distance != b.distance ? Float.compare(a.distance, b.distance) : Fixture.compare(a.found(), b.found());
    }
}
