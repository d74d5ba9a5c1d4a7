package dev.madang.internal.codec;

/**
 * How the numbers in a field go on the wire.
 *
 * @param step what floats are rounded to; 0 for exact
 */
public record Packing(float step, double min, double max) {
    public static final Packing NONE = new Packing(0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Beyond this many steps, a float is coarser than the step. */
    private static final double MOST_STEPS = 1 << 22;

    public boolean hasRange() {
        return Double.isFinite(min) && Double.isFinite(max);
    }

    /** Tells whether a float can be sent as a whole number of steps. */
    public boolean canRound(float value) {
        return step > 0 && Math.abs(value / (double) step) < MOST_STEPS;
    }

    public long steps(float value) {
        return Math.round(value / (double) step);
    }

    public float valueOf(long steps) {
        return (float) (steps * (double) step);
    }

    public float round(float value) {
        return canRound(value) ? valueOf(steps(value)) : value;
    }

    /** Rounds, in place, each float of the value that begins at an index. */
    public void roundAll(StateType type, int[] words, int start) {
        type.visit(words, start, (scalar, at) -> {
            if (scalar == StateType.Scalar.FLOAT) {
                words[at] = Float.floatToIntBits(round(Float.intBitsToFloat(words[at])));
            }
        });
    }
}
