package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.query.FixtureHit;
import dev.madang.world.Actor;

/**
 * What a query found. Keep one, in a {@code transient} field, and pass it to each query, which overwrites it. Its collider
 * is good for this tick only. Use it on the world's thread.
 */
public final class Hit {
    FixtureHit result = new FixtureHit();

    /** Creates one that holds nothing until a query fills it. */
    public Hit() {}

    /**
     * Returns the collider that was hit.
     *
     * @throws IllegalStateException if the last query found nothing
     */
    public Collider collider() {
        Fixture found = result.found();
        found.node.host.touch(found.node.actor);
        return found.collider;
    }

    /** Returns the actor of the {@link #collider}. */
    public Actor actor() {
        return collider().actor();
    }

    /** Returns how far the ray or shape went, in metres. */
    public float distance() {
        return result.distance;
    }

    /** Returns where it met the collider's surface, in the world. */
    public Vec3 point() {
        return result.point();
    }

    /** Returns the unit normal of that surface, which points out of the collider. An overlap has none, and gives zero. */
    public Vec3 normal() {
        return result.normal();
    }

    /** Tells whether a shape overlapped the collider from the start. The distance is then 0, and the point is the start. */
    public boolean startedInside() {
        return result.startedInside;
    }
}
