package dev.madang.physics.internal.index;

import dev.madang.math.Vec3;

/**
 * Gyroscopic torque: how the spin of an uneven body wanders, in its own frame. Euler's equations are stepped by Kahan's
 * rule, which neither blows up as an explicit step does nor bleeds the wobble away as an implicit one does.
 */
final class Tumbling {
    /** In radians. The rule is singular at 2. */
    private static final float LONGEST_TURN = 0.5f;

    private Tumbling() {}

    /**
     * Returns the spin after a time in which it turns the body by half a turn at most.
     *
     * @param tensor by rows
     */
    static Vec3 spinAfter(float[] tensor, Vec3 spin, float seconds) {
        int steps = 1 + (int) (spin.length() * seconds / LONGEST_TURN);
        Vec3 after = spin;
        for (int i = 0; i < steps; i++) {
            after = step(tensor, after, seconds / (float) steps);
        }
        // The energy is put back exactly, so that rounding in a thin body cannot build up.
        float kept = spin.dot(times(tensor, spin)) / after.dot(times(tensor, after));
        return kept > 0 && Float.isFinite(kept) ? after.times((float) Math.sqrt(kept)) : spin;
    }

    /** Solves for the change by Cramer's rule. */
    private static Vec3 step(float[] tensor, Vec3 spin, float seconds) {
        Vec3 momentum = times(tensor, spin);
        Vec3 impulse = momentum.cross(spin).times(seconds);
        Vec3 x = column(tensor, Vec3.X, spin, momentum, seconds);
        Vec3 y = column(tensor, Vec3.Y, spin, momentum, seconds);
        Vec3 z = column(tensor, Vec3.Z, spin, momentum, seconds);
        Vec3 change = new Vec3(impulse.dot(y.cross(z)), impulse.dot(z.cross(x)), impulse.dot(x.cross(y)));
        return spin.plus(change.times(1 / x.dot(y.cross(z))));
    }

    private static Vec3 column(float[] tensor, Vec3 axis, Vec3 spin, Vec3 momentum, float seconds) {
        Vec3 moment = times(tensor, axis);
        return moment.plus(spin.cross(moment).plus(axis.cross(momentum)).times(seconds / 2));
    }

    private static Vec3 times(float[] m, Vec3 v) {
        return new Vec3(
                m[0] * v.x() + m[1] * v.y() + m[2] * v.z(),
                m[3] * v.x() + m[4] * v.y() + m[5] * v.z(),
                m[6] * v.x() + m[7] * v.y() + m[8] * v.z());
    }
}
