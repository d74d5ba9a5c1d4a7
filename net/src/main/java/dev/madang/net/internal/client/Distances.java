package dev.madang.net.internal.client;

import java.util.Arrays;

/** Counts distances in steps of 5%, so that a match of any length takes the same memory. */
final class Distances {
    /** In metres. Anything less counts as none. */
    private static final float LEAST = 0.001f;

    /** The upper ends of the steps, up to about a kilometre. */
    private static final float[] BOUNDS = bounds(285);

    private final int[] counts = new int[BOUNDS.length + 1];
    private long total;

    void add(float metres) {
        int found = Arrays.binarySearch(BOUNDS, metres);
        counts[found < 0 ? -found - 1 : found]++;
        total++;
    }

    /** Returns the metres that 95% of them are within; 0 if there are none. */
    float percentile95() {
        long left = total - total / 20;
        int step = 0;
        for (; step < BOUNDS.length - 1 && left > counts[step]; step++) {
            left -= counts[step];
        }
        return step == 0 ? 0 : BOUNDS[step];
    }

    private static float[] bounds(int count) {
        float[] bounds = new float[count];
        bounds[0] = LEAST;
        for (int i = 1; i < count; i++) {
            bounds[i] = bounds[i - 1] * 1.05f;
        }
        return bounds;
    }
}
