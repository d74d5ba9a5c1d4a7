package dev.madang.benchmarks.drawing;

import java.util.SplittableRandom;

/** The sprites of both sides: their centres and sizes in pixels, their angles in degrees, and their tints as RGB. */
final class SpriteField {
    static final int COUNT = 20_000;
    /** Each side draws this many in a call, since a method that runs once in a slow frame is never fully compiled. */
    static final int RUN = 200;

    static final int SIDE = 8;
    static final int WIDTH = 640;
    static final int HEIGHT = 480;

    final float[] x = new float[COUNT];
    final float[] y = new float[COUNT];
    final float[] width = new float[COUNT];
    final float[] height = new float[COUNT];
    final float[] degrees = new float[COUNT];
    final int[] tint = new int[COUNT];

    SpriteField() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < COUNT; i++) {
            x[i] = random.nextFloat(SIDE, WIDTH - SIDE);
            y[i] = random.nextFloat(SIDE, HEIGHT - SIDE);
            width[i] = random.nextFloat(0.5f * SIDE, 1.5f * SIDE);
            height[i] = random.nextFloat(0.5f * SIDE, 1.5f * SIDE);
            degrees[i] = random.nextFloat(360);
            // Each channel is at least half, so that the check of the pictures sees every sprite.
            tint[i] = 0x808080 | random.nextInt(1 << 24);
        }
    }
}
