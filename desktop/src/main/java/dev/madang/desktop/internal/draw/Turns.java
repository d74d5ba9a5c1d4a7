package dev.madang.desktop.internal.draw;

/** The sines and cosines of evenly spaced angles, from which a sprite's own are one short step away. */
final class Turns {
    private static final int STEPS = 256;

    static final float STEPS_PER_DEGREE = STEPS / 360f;
    static final float RADIANS_PER_STEP = (float) (2 * Math.PI / STEPS);

    private static final float[] SINES = new float[STEPS];

    static {
        for (int step = 0; step < STEPS; step++) {
            SINES[step] = (float) Math.sin(2 * Math.PI * step / STEPS);
        }
    }

    private Turns() {}

    static float sin(int step) {
        return SINES[step & (STEPS - 1)];
    }

    static float cos(int step) {
        return sin(step + STEPS / 4);
    }
}
