package dev.madang.physics.internal.dynamics;

import dev.madang.physics.internal.index.Inertia;
import java.util.Arrays;

/**
 * Scalar constraints between two bodies, A and B, in one array; a row is an offset into it. Each has a Jacobian, which
 * gives its rate from the bodies' velocities, and a response, which is what a unit of impulse adds to those velocities.
 */
final class ConstraintRows {
    // The Jacobian: B's linear part, whose negative is A's, and then the angular parts.
    static final int LINEAR = 0;
    static final int ANGULAR_A = 3;
    static final int ANGULAR_B = 6;
    // The response: a velocity and a spin for each body.
    static final int RESPONSE_A = 9;
    static final int RESPONSE_B = 15;
    static final int MASS = 21;
    /** What has been applied in this substep, starting from the last one's. */
    static final int IMPULSE = 22;
    /** The constraint's value when the row was made, in metres or radians. */
    static final int GAP = 23;

    static final int STRIDE = 24;

    float[] data = new float[8 * STRIDE];

    private final SolverBodies motion;
    private int end;

    ConstraintRows(SolverBodies motion) {
        this.motion = motion;
    }

    void clear() {
        end = 0;
    }

    /** Returns the row that will be added next. */
    int end() {
        return end;
    }

    /** Adds a row for the motion of B's point away from A's along a direction, given each one's lever. */
    int addLinear(float x, float y, float z, float ax, float ay, float az, float bx, float by, float bz) {
        int row = add();
        put(row + LINEAR, x, y, z);
        put(row + ANGULAR_A, az * y - ay * z, ax * z - az * x, ay * x - ax * y);
        put(row + ANGULAR_B, by * z - bz * y, bz * x - bx * z, bx * y - by * x);
        return row;
    }

    /** Adds a row for the turning of B against A about an axis. */
    int addAngular(float x, float y, float z) {
        int row = add();
        put(row + LINEAR, 0, 0, 0);
        put(row + ANGULAR_A, -x, -y, -z);
        put(row + ANGULAR_B, x, y, z);
        return row;
    }

    /** Completes a row. One along which neither body can move gets a mass of 0, and so does nothing. */
    void weigh(int row, Inertia a, Inertia b) {
        a.respond(data, row + LINEAR, -1, row + ANGULAR_A, row + RESPONSE_A);
        b.respond(data, row + LINEAR, 1, row + ANGULAR_B, row + RESPONSE_B);
        float mobility = coupling(row, row);
        float negligible = 1e-9f * (a.inverseMass + b.inverseMass);
        data[row + MASS] = mobility > negligible ? 1 / mobility : 0;
    }

    /** Returns how much a unit of impulse along one row adds to the rate of another, between the same bodies. */
    float coupling(int row, int pushed) {
        float[] d = data;
        return dot(d, row + LINEAR, d, pushed + RESPONSE_B)
                - dot(d, row + LINEAR, d, pushed + RESPONSE_A)
                + dot(d, row + ANGULAR_A, d, pushed + RESPONSE_A + 3)
                + dot(d, row + ANGULAR_B, d, pushed + RESPONSE_B + 3);
    }

    /** Returns how fast a row's value grows, given the slots of its bodies. */
    float rate(int row, int a, int b) {
        return apply(row, a + SolverBodies.VELOCITY, b + SolverBodies.VELOCITY);
    }

    /** Returns a row's value after the bodies' motion in this step, to first order. */
    float gapNow(int row, int a, int b) {
        return data[row + GAP] + apply(row, a + SolverBodies.SHIFT, b + SolverBodies.SHIFT);
    }

    void push(int row, int a, int b, float impulse) {
        float[] d = data;
        float[] m = motion.data;
        addTo(m, a + SolverBodies.VELOCITY, d, row + RESPONSE_A, impulse);
        addTo(m, a + SolverBodies.SPIN, d, row + RESPONSE_A + 3, impulse);
        addTo(m, b + SolverBodies.VELOCITY, d, row + RESPONSE_B, impulse);
        addTo(m, b + SolverBodies.SPIN, d, row + RESPONSE_B + 3, impulse);
    }

    /** Makes a row's impulse a new total, by applying the difference. */
    void setImpulse(int row, int a, int b, float total) {
        push(row, a, b, total - data[row + IMPULSE]);
        data[row + IMPULSE] = total;
    }

    private float apply(int row, int a, int b) {
        float[] d = data;
        float[] m = motion.data;
        float linear = d[row] * (m[b] - m[a]) + d[row + 1] * (m[b + 1] - m[a + 1]) + d[row + 2] * (m[b + 2] - m[a + 2]);
        return linear + (dot(d, row + ANGULAR_A, m, a + 3) + dot(d, row + ANGULAR_B, m, b + 3));
    }

    private int add() {
        if (end == data.length) {
            data = Arrays.copyOf(data, 2 * end);
        }
        data[end + IMPULSE] = 0;
        data[end + GAP] = 0;
        end += STRIDE;
        return end - STRIDE;
    }

    private void put(int at, float x, float y, float z) {
        data[at] = x;
        data[at + 1] = y;
        data[at + 2] = z;
    }

    private static void addTo(float[] to, int at, float[] from, int start, float factor) {
        to[at] += from[start] * factor;
        to[at + 1] += from[start + 1] * factor;
        to[at + 2] += from[start + 2] * factor;
    }

    private static float dot(float[] a, int i, float[] b, int j) {
        return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2];
    }
}
