package dev.madang.physics.internal.dynamics;

/**
 * Makes a constraint a stiff, damped spring, integrated implicitly over a substep. It then removes an error at a rate
 * that does not depend on mass, and without overshooting.
 *
 * @param errorRate the share of the error to remove in a second
 * @param stiffness the share of a rigid constraint's impulse to apply
 * @param inverseSubstep substeps in a second
 */
record Softness(float errorRate, float stiffness, float inverseSubstep) {
    /** Overlap is pushed out no faster than this, in metres a second. */
    private static final float MAX_RECOVERY = 3;

    /** Returns a spring that turns 45/240 of a cycle in a substep: 45 Hz at the usual rate. At 60 Hz a column of boxes buzzes; at 30 it buckles. */
    static Softness of(float substep, float dampingRatio) {
        float phase = (float) (Math.PI * 3 / 8);
        float damped = 2 * dampingRatio + phase;
        return new Softness(phase / (substep * damped), phase * damped / (1 + phase * damped), 1 / substep);
    }

    /** Returns the total impulse that keeps a gap at 0. Without {@code recover}, it only stops the gap from changing. */
    float hold(float gap, float rate, float mass, float impulse, boolean recover) {
        return recover ? stiffness * (impulse - mass * (rate + errorRate * gap)) : impulse - mass * rate;
    }

    /** Returns the total impulse that keeps a gap from going below 0. An open gap may close, but no further. */
    float limit(float gap, float rate, float mass, float impulse, boolean recover) {
        float bias = 0;
        float share = 1;
        if (gap > 0) {
            bias = gap * inverseSubstep;
        } else if (recover) {
            float recovery = errorRate * gap;
            bias = recovery < -MAX_RECOVERY ? -MAX_RECOVERY : recovery;
            share = stiffness;
        }
        // The rate comes in last, since it has to wait for the row before.
        float total = share * (impulse - mass * bias) - share * mass * rate;
        return total > 0 ? total : 0;
    }
}
