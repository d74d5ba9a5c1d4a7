package dev.madang.assets.model;

import dev.madang.internal.math.Elementary;

/** Goes between a channel of an sRGB colour and the amount of light that it stands for. Values may be above 1. */
public final class Srgb {
    private Srgb() {}

    /** Returns the amount of light that a channel stands for: 0.5 gives about 0.21. Mix and add colours in this form. */
    public static float toLinear(float channel) {
        return channel <= 0.04045f ? channel / 12.92f : (float) Elementary.pow((channel + 0.055) / 1.055, 2.4);
    }

    /** Returns the channel that stands for an amount of light, which undoes {@link #toLinear}. */
    public static float fromLinear(float light) {
        return light <= 0.0031308f ? light * 12.92f : (float) (1.055 * Elementary.pow(light, 1 / 2.4) - 0.055);
    }
}
