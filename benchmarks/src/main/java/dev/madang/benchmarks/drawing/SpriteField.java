package dev.madang.benchmarks.drawing;

import java.util.SplittableRandom;

/** Where the sprites of both sides are: their bottom left corners, in pixels. */
final class SpriteField {
    static final int COUNT = 20_000;
    /** Each side draws this many in a call, since a method that runs once in a slow frame is never fully compiled. */
    static final int RUN = 200;

    static final int SIDE = 8;
    static final int WIDTH = 640;
    static final int HEIGHT = 480;

    final float[] x = new float[COUNT];
    final float[] y = new float[COUNT];

    SpriteField() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < COUNT; i++) {
            x[i] = random.nextFloat(WIDTH - SIDE);
            y[i] = random.nextFloat(HEIGHT - SIDE);
        }
    }
}
