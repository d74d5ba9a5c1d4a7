package dev.madang.desktop.internal.backend.emoji;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

/** Merges premultiplied ARGB pixels in HarfBuzz's composite modes, by the formulas of W3C's Compositing and Blending. */
final class Compositing {
    private Compositing() {}

    static int merge(int mode, int source, int backdrop) {
        boolean blends = mode > HB_PAINT_COMPOSITE_MODE_PLUS;
        if (source == 0 && (blends || mode == HB_PAINT_COMPOSITE_MODE_SRC_OVER)) {
            return backdrop;
        }
        float sourceAlpha = channel(source, 3);
        float backdropAlpha = channel(backdrop, 3);
        float sourceShare = sourceShare(mode, backdropAlpha);
        float backdropShare = backdropShare(mode, sourceAlpha);
        float overlap = blends ? sourceAlpha * backdropAlpha : 0;
        float[] blended = overlap > 0 ? blend(mode, straight(source), straight(backdrop)) : new float[3];
        int merged = 0;
        for (int i = 0; i < 4; i++) {
            float value = sourceShare * channel(source, i)
                    + backdropShare * channel(backdrop, i)
                    + overlap * (i < 3 ? blended[i] : 1);
            merged |= Math.round(255 * Math.max(0, Math.min(1, value))) << (8 * i);
        }
        return merged;
    }

    private static float sourceShare(int mode, float backdropAlpha) {
        return switch (mode) {
            case HB_PAINT_COMPOSITE_MODE_CLEAR,
                    HB_PAINT_COMPOSITE_MODE_DEST,
                    HB_PAINT_COMPOSITE_MODE_DEST_IN,
                    HB_PAINT_COMPOSITE_MODE_DEST_OUT -> 0;
            case HB_PAINT_COMPOSITE_MODE_SRC, HB_PAINT_COMPOSITE_MODE_SRC_OVER, HB_PAINT_COMPOSITE_MODE_PLUS -> 1;
            case HB_PAINT_COMPOSITE_MODE_SRC_IN, HB_PAINT_COMPOSITE_MODE_SRC_ATOP -> backdropAlpha;
            default -> 1 - backdropAlpha;
        };
    }

    private static float backdropShare(int mode, float sourceAlpha) {
        return switch (mode) {
            case HB_PAINT_COMPOSITE_MODE_CLEAR,
                    HB_PAINT_COMPOSITE_MODE_SRC,
                    HB_PAINT_COMPOSITE_MODE_SRC_IN,
                    HB_PAINT_COMPOSITE_MODE_SRC_OUT -> 0;
            case HB_PAINT_COMPOSITE_MODE_DEST, HB_PAINT_COMPOSITE_MODE_DEST_OVER, HB_PAINT_COMPOSITE_MODE_PLUS -> 1;
            case HB_PAINT_COMPOSITE_MODE_DEST_IN, HB_PAINT_COMPOSITE_MODE_DEST_ATOP -> sourceAlpha;
            default -> 1 - sourceAlpha;
        };
    }

    private static float[] blend(int mode, float[] source, float[] backdrop) {
        return switch (mode) {
            case HB_PAINT_COMPOSITE_MODE_HSL_HUE -> withLuminosity(withSaturation(source, backdrop), backdrop);
            case HB_PAINT_COMPOSITE_MODE_HSL_SATURATION -> withLuminosity(withSaturation(backdrop, source), backdrop);
            case HB_PAINT_COMPOSITE_MODE_HSL_COLOR -> withLuminosity(source, backdrop);
            case HB_PAINT_COMPOSITE_MODE_HSL_LUMINOSITY -> withLuminosity(backdrop, source);
            default ->
                new float[] {
                    blend(mode, source[0], backdrop[0]),
                    blend(mode, source[1], backdrop[1]),
                    blend(mode, source[2], backdrop[2])
                };
        };
    }

    private static float blend(int mode, float source, float backdrop) {
        return switch (mode) {
            case HB_PAINT_COMPOSITE_MODE_SCREEN -> source + backdrop - source * backdrop;
            case HB_PAINT_COMPOSITE_MODE_OVERLAY -> hardLight(backdrop, source);
            case HB_PAINT_COMPOSITE_MODE_DARKEN -> Math.min(source, backdrop);
            case HB_PAINT_COMPOSITE_MODE_LIGHTEN -> Math.max(source, backdrop);
            case HB_PAINT_COMPOSITE_MODE_COLOR_DODGE -> backdrop == 0 ? 0 : Math.min(1, backdrop / (1 - source));
            case HB_PAINT_COMPOSITE_MODE_COLOR_BURN -> backdrop == 1 ? 1 : 1 - Math.min(1, (1 - backdrop) / source);
            case HB_PAINT_COMPOSITE_MODE_HARD_LIGHT -> hardLight(source, backdrop);
            case HB_PAINT_COMPOSITE_MODE_SOFT_LIGHT -> softLight(source, backdrop);
            case HB_PAINT_COMPOSITE_MODE_DIFFERENCE -> Math.abs(source - backdrop);
            case HB_PAINT_COMPOSITE_MODE_EXCLUSION -> source + backdrop - 2 * source * backdrop;
            default -> source * backdrop;
        };
    }

    private static float hardLight(float light, float lit) {
        return light <= 0.5f ? 2 * light * lit : 1 - 2 * (1 - light) * (1 - lit);
    }

    private static float softLight(float light, float lit) {
        if (light <= 0.5f) {
            return lit - (1 - 2 * light) * lit * (1 - lit);
        }
        float brightest = lit <= 0.25f ? ((16 * lit - 12) * lit + 4) * lit : (float) Math.sqrt(lit);
        return lit + (2 * light - 1) * (brightest - lit);
    }

    private static float[] withSaturation(float[] color, float[] model) {
        float range = highest(color) - lowest(color);
        float scale = range > 0 ? (highest(model) - lowest(model)) / range : 0;
        float least = lowest(color);
        return new float[] {(color[0] - least) * scale, (color[1] - least) * scale, (color[2] - least) * scale};
    }

    private static float[] withLuminosity(float[] color, float[] model) {
        float wanted = luminosity(model);
        float present = luminosity(color);
        float below = present - lowest(color);
        float above = highest(color) - present;
        // Where a channel would leave its range, the colour fades towards grey instead.
        float scale = Math.min(below > wanted ? wanted / below : 1, above > 1 - wanted ? (1 - wanted) / above : 1);
        return new float[] {
            wanted + (color[0] - present) * scale,
            wanted + (color[1] - present) * scale,
            wanted + (color[2] - present) * scale
        };
    }

    private static float luminosity(float[] color) {
        return 0.11f * color[0] + 0.59f * color[1] + 0.3f * color[2];
    }

    private static float lowest(float[] color) {
        return Math.min(color[0], Math.min(color[1], color[2]));
    }

    private static float highest(float[] color) {
        return Math.max(color[0], Math.max(color[1], color[2]));
    }

    /** Returns blue, green and red, no longer multiplied by alpha. */
    private static float[] straight(int pixel) {
        float alpha = channel(pixel, 3);
        return new float[] {
            Math.min(1, channel(pixel, 0) / alpha),
            Math.min(1, channel(pixel, 1) / alpha),
            Math.min(1, channel(pixel, 2) / alpha)
        };
    }

    private static float channel(int pixel, int index) {
        return ((pixel >> (8 * index)) & 0xFF) / 255f;
    }
}
