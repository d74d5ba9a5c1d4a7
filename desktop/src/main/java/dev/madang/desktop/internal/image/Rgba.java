package dev.madang.desktop.internal.image;

import dev.madang.math.Color;

/** Colours as one int, with a byte for each channel and red in the highest. */
public final class Rgba {
    private Rgba() {}

    public static int of(Color color) {
        return channel(color.red()) << 24
                | channel(color.green()) << 16
                | channel(color.blue()) << 8
                | channel(color.alpha());
    }

    public static Color toColor(int rgba) {
        return Color.hex(rgba >>> 8).withAlpha((rgba & 0xFF) / 255f);
    }

    public static int premultiplied(int rgba) {
        int alpha = rgba & 0xFF;
        int result = alpha;
        for (int shift = 8; shift < Integer.SIZE; shift += 8) {
            result |= (((rgba >>> shift & 0xFF) * alpha + 127) / 255) << shift;
        }
        return result;
    }

    private static int channel(float value) {
        return (int) (255 * Math.min(Math.max(value, 0), 1) + 0.5f);
    }
}
