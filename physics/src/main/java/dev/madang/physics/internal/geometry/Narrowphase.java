package dev.madang.physics.internal.geometry;

import java.util.ArrayList;
import java.util.List;

/**
 * Exact tests between two solids. It holds only scratch space, so each world needs its own, and no result depends on an
 * earlier call. A mesh is a surface with no inside, and never meets another mesh.
 */
public final class Narrowphase {
    private final List<Manifold> manifolds = new ArrayList<>();
    private final BoxContacts boxes = new BoxContacts();
    private final ConvexContacts convex = new ConvexContacts();
    private final MeshContacts meshes = new MeshContacts();
    private final Casts casts = new Casts();
    private final Rays rays = new Rays();
    private final Pose relative = new Pose();
    private final Polytope placed = Polytope.point();
    private final GeometryHit unusedHit = new GeometryHit();

    /**
     * Finds the points at which two solids overlap or are at most {@code margin} apart.
     *
     * @return the number of manifolds, which is more than 1 only with a mesh
     */
    public int collide(Solid a, Pose pa, Solid b, Pose pb, float margin) {
        return isSteadier(a, b) ? collide(b, pb, a, pa, margin, 1) : collide(a, pa, b, pb, margin, -1);
    }

    /** Returns a manifold of the last {@link #collide}. The next one overwrites it. */
    public Manifold manifold(int index) {
        while (manifolds.size() <= index) {
            manifolds.add(new Manifold());
        }
        return manifolds.get(index);
    }

    /** Tells whether to work in the first solid's frame and prefer its faces: a floor's normal does not wobble. */
    private static boolean isSteadier(Solid first, Solid second) {
        int order = Integer.compare(rank(first), rank(second));
        return order == 0 ? first.outerRadius() >= second.outerRadius() : order > 0;
    }

    private static int rank(Solid solid) {
        return solid.isMesh() ? 2 : solid.kind == Solid.Kind.ROUND ? 0 : 1;
    }

    /** {@code sign} is 1 for normals from {@code base} to {@code solid}, and -1 for the other way. */
    private int collide(Solid solid, Pose pose, Solid base, Pose frame, float margin, float sign) {
        if (solid.isMesh()) {
            return 0;
        }
        relative.setRelative(frame, pose);
        if (solid.kind == Solid.Kind.BOX && base.kind == Solid.Kind.BOX) {
            BoxContacts.Outcome outcome = boxes.collide(solid, base, relative, margin);
            if (outcome == BoxContacts.Outcome.APART) {
                return 0;
            }
            if (outcome != BoxContacts.Outcome.UNDECIDED) {
                boolean onBase = outcome == BoxContacts.Outcome.ON_B;
                boxes.patch.write(onBase ? frame : pose, onBase ? sign : -sign, manifold(0));
                return 1;
            }
        }
        placed.place(solid.core, relative);
        if (base.isMesh()) {
            int count = meshes.collide(placed, solid.radius, base, margin);
            for (int i = 0; i < count; i++) {
                meshes.patch(i).write(frame, sign, manifold(i));
            }
            return count;
        }
        if (!convex.collide(placed, solid.radius, base.core, base.radius, margin)) {
            return 0;
        }
        convex.patch.write(frame, sign, manifold(0));
        return 1;
    }

    /** Tells whether two solids share a point. */
    public boolean overlaps(Solid a, Pose pa, Solid b, Pose pb) {
        if (a.isMesh()) {
            return !b.isMesh() && overlaps(b, pb, a, pa);
        }
        placed.place(a.core, relative.setRelative(pb, pa));
        return casts.cast(placed, a.radius, 0, 0, 0, 0, b, unusedHit);
    }

    /**
     * Finds where a ray first meets a solid. One that starts inside hits at once: see {@link GeometryHit#startedInside}.
     * A mesh is hit from either side. On a miss, {@code out} is unchanged.
     */
    public boolean raycast(
            Solid solid,
            Pose pose,
            float ox,
            float oy,
            float oz,
            float dx,
            float dy,
            float dz,
            float maxDistance,
            GeometryHit out) {
        float x = ox - pose.x, y = oy - pose.y, z = oz - pose.z;
        if (!rays.cast(
                solid,
                pose.unrotateX(x, y, z),
                pose.unrotateY(x, y, z),
                pose.unrotateZ(x, y, z),
                pose.unrotateX(dx, dy, dz),
                pose.unrotateY(dx, dy, dz),
                pose.unrotateZ(dx, dy, dz),
                maxDistance)) {
            return false;
        }
        if (rays.distance < 0) {
            out.setInside(ox, oy, oz, dx, dy, dz);
            return true;
        }
        // Adding zero turns -0 into 0.
        float distance = rays.distance + 0f;
        out.set(
                distance,
                ox + distance * dx,
                oy + distance * dy,
                oz + distance * dz,
                pose.rotateX(rays.normalX, rays.normalY, rays.normalZ),
                pose.rotateY(rays.normalX, rays.normalY, rays.normalZ),
                pose.rotateZ(rays.normalX, rays.normalY, rays.normalZ));
        return true;
    }

    /**
     * Finds where a solid that moves without turning first meets another, and stops up to 0.02 mm short. One that
     * overlaps at the start hits at once: see {@link GeometryHit#startedInside}. On a miss, {@code out} is unchanged.
     *
     * @throws IllegalArgumentException if the moving solid is a mesh
     */
    public boolean cast(
            Solid moving,
            Pose from,
            float dx,
            float dy,
            float dz,
            float maxDistance,
            Solid target,
            Pose at,
            GeometryHit out) {
        if (moving.isMesh()) {
            throw new IllegalArgumentException("A mesh cannot be cast; use a sphere, capsule, box or hull");
        }
        placed.place(moving.core, relative.setRelative(at, from));
        float x = at.unrotateX(dx, dy, dz), y = at.unrotateY(dx, dy, dz), z = at.unrotateZ(dx, dy, dz);
        if (!casts.cast(placed, moving.radius, x, y, z, maxDistance, target, out)) {
            return false;
        }
        if (out.startedInside) {
            out.setInside(from.x, from.y, from.z, dx, dy, dz);
        } else {
            out.toWorld(at);
        }
        return true;
    }
}
