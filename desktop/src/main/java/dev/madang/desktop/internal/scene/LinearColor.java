package dev.madang.desktop.internal.scene;

import dev.madang.assets.model.Srgb;
import dev.madang.math.Color;

/** Writes colours as amounts of light. */
public final class LinearColor {
    private LinearColor() {}

    /** Writes red, green and blue, each times a strength. */
    public static void put(Color color, float strength, float[] out, int at) {
        out[at] = strength * Srgb.toLinear(color.red());
        out[at + 1] = strength * Srgb.toLinear(color.green());
        out[at + 2] = strength * Srgb.toLinear(color.blue());
    }
}
