package dev.madang.physics.internal.query;

import dev.madang.physics.internal.geometry.Bounds;
import dev.madang.physics.internal.geometry.BoundsTree;
import dev.madang.physics.internal.geometry.GeometryHit;
import dev.madang.physics.internal.geometry.Manifold;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.geometry.Solid;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Fixture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Searches the index. Each search first brings it up to date, allocates nothing, and breaks ties by id. Directions are unit. */
public final class Queries {
    /** Hears of the places where a solid meets colliders. It must not search, or change the world. */
    public interface ContactSink {
        /** The manifold's normal points from the solid to the collider, and it is good only during the call. */
        void accept(Fixture fixture, Manifold manifold);
    }

    private static final Pose ORIGIN = new Pose();

    private final ColliderIndex index;
    private final Narrowphase narrowphase;
    private final Bounds bounds = new Bounds();
    private final GeometryHit found = new GeometryHit();
    private final FixtureHits near = new FixtureHits();
    private final BoundsTree.SweepVisitor<Fixture> follow = this::follow;
    private final BoundsTree.Visitor<Fixture> collect = this::collect;

    // The search under way.
    private Predicate<Fixture> wanted = Fixture::isSolid;
    /** Null for a ray. */
    private @Nullable Solid solid;

    private Pose start = ORIGIN;
    private float dx, dy, dz, reach;
    private @Nullable FixtureHit nearest;
    private FixtureHits all = near;

    public Queries(ColliderIndex index, Narrowphase narrowphase) {
        this.index = index;
        this.narrowphase = narrowphase;
    }

    /**
     * Finds the first collider that a solid meets on its way, or a ray given null. A ray passes out of one that it starts in;
     * a solid hits it at once, with {@code startedInside}.
     */
    public boolean cast(
            @Nullable Solid moving,
            Pose from,
            float x,
            float y,
            float z,
            float distance,
            Predicate<Fixture> filter,
            FixtureHit out) {
        out.fixture = null;
        nearest = out;
        sweep(moving, from, x, y, z, distance, filter);
        return out.fixture != null;
    }

    public void castAll(
            @Nullable Solid moving,
            Pose from,
            float x,
            float y,
            float z,
            float distance,
            Predicate<Fixture> filter,
            FixtureHits out) {
        out.clear();
        nearest = null;
        all = out;
        sweep(moving, from, x, y, z, distance, filter);
        out.order();
    }

    public void overlap(Solid shape, Pose at, Predicate<Fixture> filter, FixtureHits out) {
        findNear(shape, at, 0, filter);
        out.clear();
        for (int i = 0; i < near.size(); i++) {
            Fixture fixture = near.get(i).found();
            if (narrowphase.overlaps(shape, at, fixture.solid, fixture.pose)) {
                out.append().setOverlap(fixture, at);
            }
        }
    }

    /** Reports each patch where a solid is within a margin of a collider, in order of id. */
    public void contacts(Solid shape, Pose at, float margin, Predicate<Fixture> filter, ContactSink sink) {
        findNear(shape, at, margin, filter);
        for (int i = 0; i < near.size(); i++) {
            Fixture fixture = near.get(i).found();
            int count = narrowphase.collide(shape, at, fixture.solid, fixture.pose, margin);
            for (int m = 0; m < count; m++) {
                sink.accept(fixture, narrowphase.manifold(m));
            }
        }
    }

    private void findNear(Solid shape, Pose at, float margin, Predicate<Fixture> filter) {
        index.refresh();
        wanted = filter;
        start = at;
        shape.bounds(at, bounds);
        near.clear();
        index.tree.query(bounds.grow(margin), collect);
        near.order();
    }

    private boolean collect(Fixture fixture) {
        if (bounds.overlaps(fixture.padded) && wanted.test(fixture)) {
            near.append().setOverlap(fixture, start);
        }
        return true;
    }

    private void sweep(
            @Nullable Solid moving, Pose from, float x, float y, float z, float distance, Predicate<Fixture> filter) {
        index.refresh();
        wanted = filter;
        solid = moving;
        start = from;
        dx = x;
        dy = y;
        dz = z;
        reach = distance;
        if (moving == null) {
            index.tree.raycast(from.x, from.y, from.z, x, y, z, distance, follow);
        } else {
            moving.bounds(from, bounds);
            index.tree.sweep(bounds, x, y, z, distance, follow);
        }
    }

    /** Tests over the whole reach, and not only up to the best so far, so that no result depends on the order of visits. */
    private float follow(Fixture fixture, float limit) {
        if (!wanted.test(fixture) || !meets(fixture)) {
            return limit;
        }
        if (nearest == null) {
            all.append().set(fixture, found);
            return limit;
        }
        Fixture best = nearest.fixture;
        if (best == null
                || found.distance < nearest.distance
                || (found.distance == nearest.distance && Fixture.compare(fixture, best) < 0)) {
            nearest.set(fixture, found);
        }
        return nearest.distance;
    }

    private boolean meets(Fixture fixture) {
        if (solid != null) {
            return narrowphase.cast(solid, start, dx, dy, dz, reach, fixture.solid, fixture.pose, found);
        }
        return narrowphase.raycast(fixture.solid, fixture.pose, start.x, start.y, start.z, dx, dy, dz, reach, found)
                && !found.startedInside;
    }
}
