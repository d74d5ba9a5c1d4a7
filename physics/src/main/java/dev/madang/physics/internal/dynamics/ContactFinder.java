package dev.madang.physics.internal.dynamics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.GeometryHit;
import dev.madang.physics.internal.geometry.Manifold;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.index.Fixture;
import java.util.Arrays;

/**
 * Turns candidate pairs into contacts. A pair that is still apart, but closes within the step, is moved ahead to where it
 * really meets and measured there. So a fast body is stopped by a thin wall, but not by a corner that it only passes, or by
 * the seam between two floor tiles.
 */
public final class ContactFinder {
    /** Points this near are kept even if nothing moves, in metres. */
    private static final float MARGIN = 0.02f;
    /** How deep a pair is moved into each other: deeper than a resting body sinks, so that a floor wins over its seam. */
    private static final float PROBE = 0.01f;

    /** A pair that closes by less in a step is resting. */
    private static final float NEGLIGIBLE = 0.0003f;

    private static final int MAX_ADVANCES = 4;

    /** A body that is deeper than this in a one-way collider is on its way through, in metres. */
    private static final float PASSING = 0.04f;

    public Contact[] contacts = new Contact[0];
    public int count;

    private final Narrowphase narrowphase;
    private final float deltaTime;
    private final Pose poseA = new Pose();
    private final Pose poseB = new Pose();
    private final GeometryHit hit = new GeometryHit();
    private int created;
    /** How far A moves against B in the step. */
    private float moveX, moveY, moveZ;

    ContactFinder(Narrowphase narrowphase, float deltaTime) {
        this.narrowphase = narrowphase;
        this.deltaTime = deltaTime;
    }

    void find(Fixture a, Fixture b) {
        moveX = (a.node.velocity.x() - b.node.velocity.x()) * deltaTime;
        moveY = (a.node.velocity.y() - b.node.velocity.y()) * deltaTime;
        moveZ = (a.node.velocity.z() - b.node.velocity.z()) * deltaTime;
        float travel = (float) Math.sqrt(moveX * moveX + moveY * moveY + moveZ * moveZ);
        float margin = MARGIN + a.node.turning * a.swing + b.node.turning * b.swing;
        if (b.mesh) {
            findOnMesh(a, b, margin, travel);
        } else {
            findOnConvex(a, b, margin, travel);
        }
    }

    /** Frees the contacts from one on for reuse, but for those that a listener may have to hear of. */
    void keepOnlyHeard(int first) {
        int end = count;
        count = first;
        for (int i = first; i < end; i++) {
            Contact contact = contacts[i];
            if (contact.touching != 0 && (contact.a.node.listens || contact.b.node.listens)) {
                contacts[i] = contacts[count];
                contacts[count++] = contact;
            }
        }
    }

    private void findOnConvex(Fixture a, Fixture b, float margin, float travel) {
        float probe = Math.min(PROBE, (a.innerRadius + b.innerRadius) / 4);
        float time = 0;
        int found = narrowphase.collide(a.solid, a.pose, b.solid, b.pose, margin + travel);
        for (int advance = 0; found > 0 && advance < MAX_ADVANCES; advance++) {
            Manifold manifold = narrowphase.manifold(0);
            float gap = nearestGap(manifold);
            float closing = closing(manifold);
            if (gap < -probe / 2 || closing < NEGLIGIBLE || closing * (1 - time) <= Math.max(gap, 0)) {
                break;
            }
            time = Math.min(1 + probe / travel, time + (gap + probe) / closing);
            found = collideAt(a, b, time, margin + travel * Math.max(0, 1 - time));
        }
        addAll(a, b, found, time);
    }

    /** A mesh has a patch for every triangle within the margin, so a fast body looks only where it is going. */
    private void findOnMesh(Fixture a, Fixture b, float margin, float travel) {
        float reach = a.solid.outerRadius();
        float time = 0;
        if (travel > reach
                && narrowphase.cast(
                        a.solid,
                        a.pose,
                        moveX / travel,
                        moveY / travel,
                        moveZ / travel,
                        travel,
                        b.solid,
                        b.pose,
                        hit)) {
            time = hit.distance / travel;
        }
        addAll(a, b, collideAt(a, b, time, margin + Math.min(travel, reach)), time);
    }

    private int collideAt(Fixture a, Fixture b, float time, float margin) {
        return narrowphase.collide(a.solid, ahead(a, time, poseA), b.solid, ahead(b, time, poseB), margin);
    }

    private Pose ahead(Fixture fixture, float time, Pose out) {
        Vec3 velocity = fixture.node.velocity;
        out.set(fixture.pose);
        out.x += velocity.x() * time * deltaTime;
        out.y += velocity.y() * time * deltaTime;
        out.z += velocity.z() * time * deltaTime;
        return out;
    }

    private void addAll(Fixture a, Fixture b, int manifolds, float time) {
        for (int m = 0; m < manifolds; m++) {
            Manifold manifold = narrowphase.manifold(m);
            if ((a.oneWay && passes(manifold, manifold.normalY, time))
                    || (b.oneWay && passes(manifold, -manifold.normalY, time))) {
                continue;
            }
            Contact contact = next(a, b);
            contact.time = time;
            contact.count = manifold.count;
            contact.normalX = manifold.normalX;
            contact.normalY = manifold.normalY;
            contact.normalZ = manifold.normalZ;
            contact.closed = time * closing(manifold);
            for (int i = 0; i < manifold.count; i++) {
                ContactPoint point = contact.points[i];
                point.x = manifold.x[i];
                point.y = manifold.y[i];
                point.z = manifold.z[i];
                point.gap = manifold.separation[i] + contact.closed;
                point.feature = manifold.feature[i];
            }
            if (a.node.body().isPlanar() && (!b.node.dynamic || b.node.body().isPlanar())) {
                contact.flatten();
            }
        }
    }

    /** {@code up} is the Y of the normal that points out of the one-way collider. */
    private boolean passes(Manifold manifold, float up, float time) {
        return up < Fixture.LEAST_UP_OF_PLATFORM || nearestGap(manifold) + time * closing(manifold) < -PASSING;
    }

    private Contact next(Fixture a, Fixture b) {
        if (count == contacts.length) {
            contacts = Arrays.copyOf(contacts, 2 * count + 16);
        }
        if (count == created) {
            contacts[created++] = new Contact(a, b);
        }
        Contact contact = contacts[count++];
        contact.a = a;
        contact.b = b;
        return contact;
    }

    private float closing(Manifold manifold) {
        return moveX * manifold.normalX + moveY * manifold.normalY + moveZ * manifold.normalZ;
    }

    private static float nearestGap(Manifold manifold) {
        float gap = manifold.separation[0];
        for (int i = 1; i < manifold.count; i++) {
            gap = Math.min(gap, manifold.separation[i]);
        }
        return gap;
    }
}
