package dev.madang.physics;

import dev.madang.math.Vec2;
import dev.madang.math.Vec3;

/**
 * The form of a collider or a query, in metres. Immutable, and a state type. A size that is not positive and finite is
 * refused where the shape is used, so that the error can name the actor.
 *
 * <p>An actor's scale stretches a box, hull or mesh axis by axis. A sphere takes the largest of the three factors, and a
 * capsule's radius the larger of X and Z.
 */
public sealed interface Shape {
    /** A ball around the origin. */
    record Sphere(float radius) implements Shape {}

    /** A rod along Y around the origin. Its height includes both round ends, so it is at least twice the radius. */
    record Capsule(float radius, float height) implements Shape {}

    /** A box around the origin. The size is from face to face. */
    record Box(Vec3 size) implements Shape {}

    /** A solid with flat faces and no dents. */
    record Hull(ConvexHull hull) implements Shape {}

    /** A surface that blocks from both sides. It has no inside and no volume, and does not touch another mesh. */
    record Mesh(TriangleMesh mesh) implements Shape {}

    /** Returns a ball, which is the cheapest shape to collide. */
    static Shape sphere(float radius) {
        return new Sphere(radius);
    }

    /** Returns an upright rod with round ends, which the height includes. A person is about 0.4 by 1.8 m. */
    static Shape capsule(float radius, float height) {
        return new Capsule(radius, height);
    }

    /** Returns a box with a size from face to face. */
    static Shape box(Vec3 size) {
        return new Box(size);
    }

    /** Returns a convex solid, for a body that no box or capsule fits, such as a rock. */
    static Shape hull(ConvexHull hull) {
        return new Hull(hull);
    }

    /** Returns a surface of triangles, for level geometry. */
    static Shape mesh(TriangleMesh mesh) {
        return new Mesh(mesh);
    }

    /** Returns a sphere, which is a circle in the XY plane. */
    static Shape circle(float radius) {
        return new Sphere(radius);
    }

    /** Returns a box for the XY plane, so deep that the shortest way out of it is never along Z. */
    static Shape rectangle(Vec2 size) {
        return new Box(new Vec3(size.x(), size.y(), size.x() + size.y()));
    }
}
