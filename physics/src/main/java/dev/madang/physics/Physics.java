package dev.madang.physics;

import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.geometry.Solid;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.query.Outlines;
import dev.madang.world.World;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A world's gravity, layers and queries. Use it on the world's thread, from rules, controllers or views, on the server or a
 * client.
 *
 * <pre>{@code
 * return !physics.raycast(from, to.minus(from), from.distanceTo(to), Wall.ONLY, hit);
 * }</pre>
 *
 * <p>A query sees colliders where their actors are at that moment; on a client, those that it does not predict are a little
 * in the past. Places are in world space, and distances in metres. A direction may have any length, and one of none finds
 * nothing. A query that is given a {@link Hit} or {@link Hits} to fill allocates nothing once it is warm.
 */
public final class Physics {
    private static final int CACHED_SHAPES = 16;

    private final PhysicsSystem system;
    private final Layers layers;
    private final Pose pose = new Pose();
    /** A game asks with a few shapes over and over. */
    private final Shape[] shapes = new Shape[CACHED_SHAPES];

    private final Solid[] solids = new Solid[CACHED_SHAPES];
    private int nextCached;

    // The query under way.
    private Filter filter = Filter.SOLID;
    private final Predicate<Fixture> passes = this::passes;
    private float dx, dy, dz;

    Physics(PhysicsSystem system) {
        this.system = system;
        layers = new Layers(system);
    }

    /** Returns a world's physics, which is the same object every time. */
    public static Physics of(World world) {
        return PhysicsSystem.of(world).physics;
    }

    /** Returns the acceleration in metres a second squared: 9.81 along -Y, by default. */
    public Vec3 gravity() {
        return system.index.settings().gravity();
    }

    /** Server only: a client's call is ignored. */
    public void setGravity(Vec3 gravity) {
        checkFinite("Gravity", gravity.x(), gravity.y(), gravity.z());
        system.changeSettings(settings -> settings.gravity = gravity);
    }

    /** Returns the names of this world's layers, and which of them collide. */
    public Layers layers() {
        return layers;
    }

    /** Returns the nearest solid collider on a ray, or null. */
    public @Nullable Hit raycast(Vec3 origin, Vec3 direction, float distance) {
        Hit hit = new Hit();
        return raycast(origin, direction, distance, Filter.SOLID, hit) ? hit : null;
    }

    /** Casts a ray in the plane Z = 0, as every query that takes a {@link Vec2} does. */
    public @Nullable Hit raycast(Vec2 origin, Vec2 direction, float distance) {
        return raycast(origin.withZ(0), direction.withZ(0), distance);
    }

    /** Finds the nearest collider on a ray, and tells whether there is one. A ray does not hit a collider that it starts in. */
    public boolean raycast(Vec3 origin, Vec3 direction, float distance, Filter filter, Hit out) {
        begin(origin.x(), origin.y(), origin.z(), Quat.IDENTITY, filter);
        return first(null, aim(direction.x(), direction.y(), direction.z(), distance), distance, out);
    }

    /** Finds the nearest collider on a ray in the plane Z = 0, and tells whether there is one. */
    public boolean raycast(Vec2 origin, Vec2 direction, float distance, Filter filter, Hit out) {
        begin(origin.x(), origin.y(), 0, Quat.IDENTITY, filter);
        return first(null, aim(direction.x(), direction.y(), 0, distance), distance, out);
    }

    /** Finds where a ray enters each collider, nearest first, and returns how many there are. */
    public int raycastAll(Vec3 origin, Vec3 direction, float distance, Filter filter, Hits out) {
        begin(origin.x(), origin.y(), origin.z(), Quat.IDENTITY, filter);
        return all(aim(direction.x(), direction.y(), direction.z(), distance), distance, out);
    }

    /** Finds where a ray in the plane Z = 0 enters each collider, nearest first, and returns how many there are. */
    public int raycastAll(Vec2 origin, Vec2 direction, float distance, Filter filter, Hits out) {
        begin(origin.x(), origin.y(), 0, Quat.IDENTITY, filter);
        return all(aim(direction.x(), direction.y(), 0, distance), distance, out);
    }

    /** Finds the first collider that a moving shape meets, which is at once if they overlap. The shape cannot be a mesh. */
    public boolean cast(Shape shape, Vec3 from, Quat rotation, Vec3 direction, float distance, Filter filter, Hit out) {
        begin(from.x(), from.y(), from.z(), rotation, filter);
        return first(solidOf(shape), aim(direction.x(), direction.y(), direction.z(), distance), distance, out);
    }

    /** Casts an unturned shape. */
    public boolean cast(Shape shape, Vec2 from, Vec2 direction, float distance, Filter filter, Hit out) {
        begin(from.x(), from.y(), 0, Quat.IDENTITY, filter);
        return first(solidOf(shape), aim(direction.x(), direction.y(), 0, distance), distance, out);
    }

    /** Finds the colliders that a shape overlaps, in order of actor id, and returns how many there are. */
    public int overlap(Shape shape, Vec3 at, Quat rotation, Filter filter, Hits out) {
        begin(at.x(), at.y(), at.z(), rotation, filter);
        system.queries.overlap(solidOf(shape), pose, passes, out.results);
        return out.size();
    }

    /** Tests an unturned shape. */
    public int overlap(Shape shape, Vec2 at, Filter filter, Hits out) {
        begin(at.x(), at.y(), 0, Quat.IDENTITY, filter);
        system.queries.overlap(solidOf(shape), pose, passes, out.results);
        return out.size();
    }

    /** Returns up to {@code most} edges of the colliders, those nearest to a place first, to draw them with. */
    public List<Edge> outlines(Vec3 near, int most) {
        return Outlines.of(system.index, near, most);
    }

    private boolean passes(Fixture fixture) {
        return filter.accepts(fixture);
    }

    private boolean first(@Nullable Solid solid, boolean aimed, float distance, Hit out) {
        out.result.fixture = null;
        return aimed && system.queries.cast(solid, pose, dx, dy, dz, distance, passes, out.result);
    }

    private int all(boolean aimed, float distance, Hits out) {
        out.clear();
        if (aimed) {
            system.queries.castAll(null, pose, dx, dy, dz, distance, passes, out.results);
        }
        return out.size();
    }

    private void begin(float x, float y, float z, Quat rotation, Filter wanted) {
        checkFinite("A query's place", x, y, z);
        float length = rotation.length();
        if (!(length > 0 && Float.isFinite(length))) {
            throw new IllegalArgumentException("A query's rotation must be one, but is " + rotation);
        }
        pose.set(x, y, z, rotation.x() / length, rotation.y() / length, rotation.z() / length, rotation.w() / length);
        filter = wanted;
    }

    /** Takes a direction, and tells whether it is one. */
    private boolean aim(float x, float y, float z, float distance) {
        checkFinite("A query's direction", x, y, z);
        if (!(distance >= 0)) {
            throw new IllegalArgumentException("A query's distance must be from 0, but is " + distance);
        }
        double length = Math.sqrt((double) x * x + (double) y * y + (double) z * z);
        dx = (float) (x / length);
        dy = (float) (y / length);
        dz = (float) (z / length);
        return length > 0;
    }

    private Solid solidOf(Shape shape) {
        for (int i = 0; i < CACHED_SHAPES; i++) {
            if (shape.equals(shapes[i])) {
                return solids[i];
            }
        }
        Solid solid = Solid.of(shape, Vec3.ONE);
        shapes[nextCached] = shape;
        solids[nextCached] = solid;
        nextCached = (nextCached + 1) % CACHED_SHAPES;
        return solid;
    }

    private static void checkFinite(String what, float x, float y, float z) {
        if (!Float.isFinite(x + y + z)) {
            throw new IllegalArgumentException(what + " must be finite, but is " + new Vec3(x, y, z));
        }
    }
}
