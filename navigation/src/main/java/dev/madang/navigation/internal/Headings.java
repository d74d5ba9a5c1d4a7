package dev.madang.navigation.internal;

import dev.madang.math.Vec2;

/** Unit vectors that were made in advance, so that a direction allocates nothing. They aim at the points round a square. */
public final class Headings {
    private static final int HALF = 16, SIDE = 2 * HALF + 1;
    private static final Vec2[] TABLE = table();

    private Headings() {}

    /** Returns a heading within 2 degrees of an offset, or zero if that is. */
    public static Vec2 of(float dx, float dy) {
        double longer = Math.max(Math.abs(dx), Math.abs(dy));
        if (longer == 0) {
            return Vec2.ZERO;
        }
        double scale = HALF / longer;
        int column = (int) (dx * scale + HALF + 0.5), row = (int) (dy * scale + HALF + 0.5);
        return TABLE[row * SIDE + column];
    }

    private static Vec2[] table() {
        Vec2[] table = new Vec2[SIDE * SIDE];
        for (int y = -HALF; y <= HALF; y++) {
            for (int x = -HALF; x <= HALF; x++) {
                if (Math.max(Math.abs(x), Math.abs(y)) == HALF) {
                    table[(y + HALF) * SIDE + x + HALF] = new Vec2(x, y).normalized();
                }
            }
        }
        return table;
    }
}
