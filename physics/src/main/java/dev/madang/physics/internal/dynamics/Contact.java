package dev.madang.physics.internal.dynamics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.index.Fixture;
import java.util.ArrayList;
import java.util.List;

/** One patch where two colliders touch, or may within this step. A is dynamic, and keeps the impulses. Reused each step. */
public final class Contact {
    private static final float SAME_PLACE = 0.001f;

    public Fixture a;
    public Fixture b;
    int count;
    /** From A to B. */
    float normalX;

    float normalY;
    float normalZ;
    /** The share of the step after which the points apply, which is 0 unless the colliders meet on the way. */
    float time;

    /** The first {@link #count} are in use. */
    final ContactPoint[] points = {new ContactPoint(), new ContactPoint(), new ContactPoint(), new ContactPoint()};
    /** How much the gaps have closed by {@link #time}. */
    float closed;

    // The solver's.
    int slotA;
    int slotB;
    // Friction's rows: two tangents and a twist.
    final ConstraintRow slideU = new ConstraintRow();
    final ConstraintRow slideV = new ConstraintRow();
    final ConstraintRow twist = new ConstraintRow();

    /** The points' {@link ConstraintRow#linearMobility}, which they share. */
    float linearMobility;

    float friction;
    float restitution;
    /** How often each pass goes over the points. */
    int sweeps;
    /** The sum of the points' impulses in the latest pass. */
    float load;

    /** A bit for each point that touched. */
    public int touching;

    /** A bit for each point that was hit hard enough to bounce. */
    int struck;

    Contact(Fixture a, Fixture b) {
        this.a = a;
        this.b = b;
    }

    void scaleImpulses(float factor) {
        for (int i = 0; i < count; i++) {
            points[i].impulse *= factor;
        }
        slideU.impulse *= factor;
        slideV.impulse *= factor;
        twist.impulse *= factor;
    }

    void forgetImpulses() {
        for (int i = 0; i < count; i++) {
            points[i].impulse = 0;
        }
        slideU.impulse = slideV.impulse = twist.impulse = 0;
    }

    /** Merges points that lie behind one another, which in the XY plane are the same constraint. */
    void flatten() {
        for (int i = 0; i < count; i++) {
            for (int j = count - 1; j > i; j--) {
                ContactPoint kept = points[i];
                ContactPoint merged = points[j];
                if (Math.abs(kept.x - merged.x) + Math.abs(kept.y - merged.y) < SAME_PLACE) {
                    kept.z = (kept.z + merged.z) / 2;
                    kept.gap = Math.min(kept.gap, merged.gap);
                    kept.feature = Math.min(kept.feature, merged.feature);
                    points[j] = points[--count];
                    points[count] = merged;
                }
            }
        }
    }

    public Vec3 normal() {
        return new Vec3(normalX, normalY, normalZ);
    }

    public float totalImpulse() {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += points[i].total;
        }
        return sum;
    }

    public List<Vec3> touchingPoints() {
        List<Vec3> found = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            if ((touching >> i & 1) != 0) {
                found.add(points[i].position());
            }
        }
        return found;
    }
}
