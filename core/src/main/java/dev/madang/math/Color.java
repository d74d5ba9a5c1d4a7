package dev.madang.math;

/** An sRGB colour with straight alpha; each channel runs from 0 to 1. Immutable. {@link Colors} has named ones. */
public record Color(float red, float green, float blue, float alpha) {
    /** Returns the opaque colour written as {@code 0xRRGGBB}. */
    public static Color hex(int rgb) {
        return rgb((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }

    /** Returns the opaque colour with channels from 0 to 255. */
    public static Color rgb(int red, int green, int blue) {
        return new Color(red / 255f, green / 255f, blue / 255f, 1);
    }

    /** Returns this with another opacity, from 0 for invisible to 1 for opaque. */
    public Color withAlpha(float alpha) {
        return new Color(red, green, blue, alpha);
    }

    /** Goes from this at 0 to {@code target} at 1. {@code t} is clamped to that range. */
    public Color lerp(Color target, float t) {
        return new Color(
                Maths.lerp(red, target.red, t),
                Maths.lerp(green, target.green, t),
                Maths.lerp(blue, target.blue, t),
                Maths.lerp(alpha, target.alpha, t));
    }
}
