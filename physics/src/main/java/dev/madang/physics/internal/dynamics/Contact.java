package dev.madang.physics.internal.dynamics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.index.Fixture;
import java.util.ArrayList;
import java.util.List;

/** One patch where two colliders touch, or may within this step. A is dynamic, and keeps the impulses. Reused each step. */
public final class Contact {
    static final int MAX_POINTS = 4;
    /** Two tangents and a twist. */
    static final int FRICTION_ROWS = 3;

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

    final float[] points = new float[3 * MAX_POINTS];
    /** How much the gaps have closed by {@link #time}. */
    float closed;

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
    /** How often each pass goes over the points. */
    int sweeps;
    /** The sum of the points' impulses in the latest pass. */
    float load;
    /** How far each point is from the patch's middle, which gives it leverage against a twist. */
    final float[] radii = new float[MAX_POINTS];
    /** How fast each point would hit, in metres a second. */
    final float[] impactSpeeds = new float[MAX_POINTS];
    /** The impulse at each point, over all substeps. */
    final float[] totals = new float[MAX_POINTS];

    /** A bit for each point that touched. */
    public int touching;

    /** A bit for each point that was hit hard enough to bounce. */
    int struck;

    Contact(Fixture a, Fixture b) {
        this.a = a;
        this.b = b;
    }

    int row(int point) {
        return firstRow + point * ConstraintRows.STRIDE;
    }

    /** Merges points that lie behind one another, which in the XY plane are the same constraint. */
    void flatten() {
        for (int i = 0; i < count; i++) {
            for (int j = count - 1; j > i; j--) {
                if (Math.abs(points[3 * i] - points[3 * j]) + Math.abs(points[3 * i + 1] - points[3 * j + 1])
                        < SAME_PLACE) {
                    points[3 * i + 2] = (points[3 * i + 2] + points[3 * j + 2]) / 2;
                    gaps[i] = Math.min(gaps[i], gaps[j]);
                    features[i] = Math.min(features[i], features[j]);
                    count--;
                    System.arraycopy(points, 3 * count, points, 3 * j, 3);
                    gaps[j] = gaps[count];
                    features[j] = features[count];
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
            sum += totals[i];
        }
        return sum;
    }

    public List<Vec3> touchingPoints() {
        List<Vec3> found = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            if ((touching >> i & 1) != 0) {
                found.add(new Vec3(points[3 * i], points[3 * i + 1], points[3 * i + 2]));
            }
        }
        return found;
    }
}
