package dev.madang.physics;

import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** One patch where two colliders touch, or may within this step. A is dynamic, and keeps the impulses. Reused each step. */
final class Contact {
    static final int MAX_POINTS = 4;
    /** Two tangents and a twist. */
    static final int FRICTION_ROWS = 3;

    Fixture a;
    Fixture b;
    int count;
    /** From A to B. */
    float normalX;

    float normalY;
    float normalZ;
    /** The share of the step after which the points apply, which is 0 unless the colliders meet on the way. */
    float time;

    final float[] points = new float[3 * MAX_POINTS];
    /** At the start of the step. */
    final float[] gaps = new float[MAX_POINTS];

    final int[] features = new int[MAX_POINTS];

    // The solver's.
    int slotA;
    int slotB;
    /** The first point's row. The others follow, and then friction's. */
    int firstRow;

    float friction;
    float restitution;
    /** How far each point is from the patch's middle, which gives it leverage against a twist. */
    final float[] radii = new float[MAX_POINTS];
    /** How fast each point would hit, in metres a second. */
    final float[] impactSpeeds = new float[MAX_POINTS];
    /** The impulse at each point, over all substeps. */
    final float[] totals = new float[MAX_POINTS];

    /** A bit for each point that touched. */
    int touching;

    Contact(Fixture a, Fixture b) {
        this.a = a;
        this.b = b;
    }

    int row(int point) {
        return firstRow + point * Rows.STRIDE;
    }

    float totalImpulse() {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += totals[i];
        }
        return sum;
    }

    List<Vec3> touchingPoints() {
        List<Vec3> found = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            if ((touching >> i & 1) != 0) {
                found.add(new Vec3(points[3 * i], points[3 * i + 1], points[3 * i + 2]));
            }
        }
        return found;
    }
}
