package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;
import dev.madang.physics.Shape;
import dev.madang.physics.internal.bridge.ShapeBridge;
import org.jspecify.annotations.Nullable;

/**
 * A shape at a scale, ready for collision. Immutable. A convex one is all that lies within a radius of a core: a point
 * for a sphere, a segment for a capsule, and the shape itself, with no radius, for a box or hull.
 */
public final class Solid {
    enum Kind {
        ROUND,
        BOX,
        HULL,
        MESH
    }

    /** A scale nearer to zero is taken as this, so that an actor can shrink to nothing. */
    private static final float LEAST_SCALE = 1e-4f;

    final Kind kind;
    final Polytope core;
    final float radius;
    final @Nullable Triangles triangles;

    /** What a mesh's vertices are multiplied by. */
    final Vec3 scale;

    /** The box around the core or the mesh, in the solid's own frame. */
    final float halfX, halfY, halfZ;

    private final float middleX, middleY, middleZ;
    private final MassProperties mass;
    private final float outerRadius;

    private Solid(Kind kind, Polytope core, float radius, @Nullable Triangles triangles, Vec3 scale) {
        this.kind = kind;
        this.core = core;
        this.radius = radius;
        this.triangles = triangles;
        this.scale = scale;
        float[] points = triangles == null ? core.vertices : triangles.vertices;
        Bounds box = new Bounds().enclose(points, points.length / 3);
        halfX = (box.maxX - box.minX) / 2 * Math.abs(scale.x());
        halfY = (box.maxY - box.minY) / 2 * Math.abs(scale.y());
        halfZ = (box.maxZ - box.minZ) / 2 * Math.abs(scale.z());
        middleX = (box.maxX + box.minX) / 2 * scale.x();
        middleY = (box.maxY + box.minY) / 2 * scale.y();
        middleZ = (box.maxZ + box.minZ) / 2 * scale.z();
        mass = switch (kind) {
            case ROUND -> MassProperties.ofCapsule(radius, halfY);
            case BOX -> MassProperties.ofBox(halfX, halfY, halfZ);
            case HULL -> MassProperties.ofHull(core);
            case MESH -> new MassProperties();
        };
        float furthest = 0;
        for (int at = 0; at < points.length; at += 3) {
            Vec3 point = new Vec3(points[at], points[at + 1], points[at + 2]).times(scale);
            furthest = Math.max(furthest, point.distanceTo(mass.centroid));
        }
        outerRadius = furthest + radius;
    }

    /**
     * A negative scale mirrors the shape.
     *
     * @throws IllegalArgumentException if the shape has a {@link #problem}, or the scale is not finite
     */
    public static Solid of(Shape shape, Vec3 scale) {
        String problem = Float.isFinite(scale.length()) ? problem(shape) : "a scale must be finite, not " + scale;
        if (problem != null) {
            throw new IllegalArgumentException("Cannot use this shape: " + problem);
        }
        Vec3 signed = new Vec3(awayFromZero(scale.x()), awayFromZero(scale.y()), awayFromZero(scale.z()));
        float x = Math.abs(signed.x()), y = Math.abs(signed.y()), z = Math.abs(signed.z());
        if (shape instanceof Shape.Sphere sphere) {
            return round(sphere.radius() * Math.max(x, Math.max(y, z)), 0);
        }
        if (shape instanceof Shape.Capsule capsule) {
            float radius = capsule.radius() * Math.max(x, z);
            return round(radius, capsule.height() * y / 2 - radius);
        }
        if (shape instanceof Shape.Box box) {
            Vec3 half = box.size().times(0.5f);
            return new Solid(Kind.BOX, Polytope.box(half.x() * x, half.y() * y, half.z() * z), 0, null, Vec3.ONE);
        }
        if (shape instanceof Shape.Hull hull) {
            return new Solid(
                    Kind.HULL, ShapeBridge.INSTANCE.polytopeOf(hull.hull()).scaled(signed), 0, null, Vec3.ONE);
        }
        Triangles triangles = ShapeBridge.INSTANCE.trianglesOf(((Shape.Mesh) shape).mesh());
        return new Solid(Kind.MESH, Polytope.point(), 0, triangles, signed);
    }

    /** Says what is wrong with a shape, as a clause to follow its owner's name and a colon, or returns null. */
    public static @Nullable String problem(Shape shape) {
        if (shape instanceof Shape.Sphere sphere && !isSize(sphere.radius())) {
            return "a sphere's radius must be positive and finite, not " + sphere.radius();
        }
        if (shape instanceof Shape.Capsule capsule) {
            if (!isSize(capsule.radius())) {
                return "a capsule's radius must be positive and finite, not " + capsule.radius();
            }
            if (!isSize(capsule.height()) || capsule.height() < 2 * capsule.radius()) {
                return "a capsule's height must be finite and at least twice its radius of " + capsule.radius()
                        + ", not " + capsule.height();
            }
        }
        if (shape instanceof Shape.Box box
                && !(isSize(box.size().x())
                        && isSize(box.size().y())
                        && isSize(box.size().z()))) {
            return "a box's size must be positive and finite, not " + box.size();
        }
        return null;
    }

    private static boolean isSize(float size) {
        return size > 0 && Float.isFinite(size);
    }

    private static float awayFromZero(float scale) {
        return Math.abs(scale) < LEAST_SCALE ? LEAST_SCALE : scale;
    }

    private static Solid round(float radius, float halfLength) {
        Polytope core = halfLength > 1e-5f ? Polytope.segment(halfLength) : Polytope.point();
        return new Solid(Kind.ROUND, core, radius, null, Vec3.ONE);
    }

    /** Writes a box that holds this at a pose. It is the least one, except for a turned hull or mesh. */
    public void bounds(Pose pose, Bounds out) {
        float x = pose.x + pose.rotateX(middleX, middleY, middleZ);
        float y = pose.y + pose.rotateY(middleX, middleY, middleZ);
        float z = pose.z + pose.rotateZ(middleX, middleY, middleZ);
        float reachX = Math.abs(pose.m00) * halfX + Math.abs(pose.m01) * halfY + Math.abs(pose.m02) * halfZ + radius;
        float reachY = Math.abs(pose.m10) * halfX + Math.abs(pose.m11) * halfY + Math.abs(pose.m12) * halfZ + radius;
        float reachZ = Math.abs(pose.m20) * halfX + Math.abs(pose.m21) * halfY + Math.abs(pose.m22) * halfZ + radius;
        out.set(x - reachX, y - reachY, z - reachZ, x + reachX, y + reachY, z + reachZ);
    }

    /** Returns cubic metres; 0 for a mesh. */
    public float volume() {
        return mass.volume;
    }

    /** Returns the centre of mass in the solid's own frame; the origin for a mesh. */
    public Vec3 centroid() {
        return mass.centroid;
    }

    /** Returns an element of the inertia tensor of 1 kg, about the centroid and in the solid's own frame; 0 for a mesh. */
    public float inertia(int row, int column) {
        return mass.inertia[3 * row + column];
    }

    /** Returns the radius of the largest ball around the centroid that fits inside; 0 for a mesh. */
    public float innerRadius() {
        float least = core.faces.length == 0 ? radius : Float.MAX_VALUE;
        Vec3 centre = mass.centroid;
        for (int f = 0; f < core.faces.length; f++) {
            least = Math.min(least, core.planes[4 * f + 3] - core.facing(f, centre.x(), centre.y(), centre.z()));
        }
        return least;
    }

    /** Returns the radius of the smallest ball around the centroid that holds this. */
    public float outerRadius() {
        return outerRadius;
    }

    public boolean isMesh() {
        return kind == Kind.MESH;
    }
}
