package dev.madang.physics.internal.dynamics;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Shape;
import dev.madang.physics.internal.geometry.GeometryHit;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.geometry.Solid;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;

/**
 * Hides the joints between flush colliders. A body that comes to one meets the next collider's side or edge, which no real
 * surface has there. Such a ghost contact lies in the plane of another of the body's contacts, a neighbour's face in
 * that plane leads up to it, and its own collider does not rise out of the plane.
 */
final class Seams {
    /** Surfaces that differ by less are flush, in metres. */
    private static final float FLUSH = 0.002f;

    /** How far beyond a face's edge the narrow phase may put a point, in metres. */
    private static final float OVERHANG = 0.004f;

    /** How far from the seam the neighbour's face is looked for, in metres. */
    private static final float REACH = 0.01f;

    /** Normals at a smaller angle are the same, in radians. */
    private static final float SAME_ANGLE = 1e-4f;

    /** How far a contact's normal may be from its face's, in radians. A tilted box gives it its own. */
    private static final float FACE_ANGLE = 0.02f;

    private static final float PROBE_RADIUS = 0.005f;
    private static final Solid PROBE = Solid.of(Shape.sphere(PROBE_RADIUS), Vec3.ONE);

    private final Narrowphase narrowphase;
    private final float deltaTime;
    private final Pose probePose = new Pose();
    private final GeometryHit hit = new GeometryHit();

    private Contact[] contacts = {};
    private int first;
    private int end;

    /** Whether the seams in question are between the colliders of the contacts' own body, A. */
    private boolean own;

    Seams(Narrowphase narrowphase, float deltaTime) {
        this.narrowphase = narrowphase;
        this.deltaTime = deltaTime;
    }

    /** Moves the ghosts among one body's contacts to the end, keeps the others' order, and returns where those end. */
    int dropGhosts(Contact[] contacts, int first, int end) {
        if (end - first < 2) {
            return end;
        }
        this.contacts = contacts;
        this.first = first;
        this.end = end;
        int kept = first;
        for (int i = first; i < end; i++) {
            Contact contact = contacts[i];
            if (!isGhost(contact)) {
                contacts[i] = contacts[kept];
                contacts[kept++] = contact;
            }
        }
        return kept;
    }

    private boolean isGhost(Contact contact) {
        for (int i = first; i < end; i++) {
            own = contacts[i].a != contact.a;
            if (areNeighbours(contact, contacts[i]) && isHiddenBy(contact, contacts[i])) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether one collider meets two that move as one. */
    private boolean areNeighbours(Contact one, Contact other) {
        if (own) {
            return one.b == other.b && one.a != other.a;
        }
        Node a = one.b.node;
        Node b = other.b.node;
        return one.a == other.a
                && one.b != other.b
                && (a == b || (!a.dynamic && !b.dynamic && a.velocity.equals(b.velocity) && a.turning == b.turning));
    }

    private boolean isHiddenBy(Contact contact, Contact cover) {
        Vec3 up = outward(cover);
        Vec3 out = outward(contact);
        Vec3 back = up.cross(out).cross(up);
        if (back.length() < SAME_ANGLE) {
            return false;
        }
        back = back.normalized();
        Vec3 inPlane = onSurface(cover, 0);
        float front = Float.NEGATIVE_INFINITY;
        Vec3 middle = Vec3.ZERO;
        for (int i = 0; i < contact.count; i++) {
            Vec3 offset = onSurface(contact, i).minus(inPlane);
            float height = offset.dot(up);
            if (height > FLUSH + OVERHANG) {
                return false;
            }
            front = Math.max(front, offset.dot(back));
            middle = middle.plus(offset.minus(up.times(height)).times(1 / (float) contact.count));
        }
        // Points that have yet to touch may lie further into the tile than its edge.
        Vec3 seam = inPlane.plus(middle).plus(back.times(front - middle.dot(back)));
        return hasFaceAt(seam.plus(back.times(REACH)), up, contact) && !risesAt(seam, up, tileOf(contact));
    }

    private boolean hasFaceAt(Vec3 point, Vec3 up, Contact contact) {
        Vec3 from = point.plus(up.times(2 * FLUSH));
        for (int i = first; i < end; i++) {
            Fixture tile = tileOf(contacts[i]);
            if (areNeighbours(contact, contacts[i])
                    && narrowphase.raycast(
                            tile.solid,
                            tile.pose,
                            from.x(),
                            from.y(),
                            from.z(),
                            -up.x(),
                            -up.y(),
                            -up.z(),
                            4 * FLUSH,
                            hit)
                    && !hit.startedInside) {
                Vec3 face = new Vec3(hit.normalX, hit.normalY, hit.normalZ);
                // Of two contacts that nearly agree, the one that is nearer to the face is the real one.
                return face.distanceTo(up) < Math.min(FACE_ANGLE, face.distanceTo(outward(contact)));
            }
        }
        return false;
    }

    private boolean risesAt(Vec3 seam, Vec3 up, Fixture tile) {
        probePose.set(seam.plus(up.times(PROBE_RADIUS + FLUSH)), Quat.IDENTITY);
        return narrowphase.overlaps(PROBE, probePose, tile.solid, tile.pose);
    }

    private Fixture tileOf(Contact contact) {
        return own ? contact.a : contact.b;
    }

    private Vec3 outward(Contact contact) {
        return own ? contact.normal() : contact.normal().times(-1);
    }

    /** Returns where on its tile a point is, at the start of the step. */
    private Vec3 onSurface(Contact contact, int point) {
        return contact.points[point]
                .position()
                .minus(outward(contact).times((contact.points[point].gap - contact.closed) / 2))
                .minus(tileOf(contact).node.velocity.times(contact.time * deltaTime));
    }
}
