package dev.madang.desktop;

import dev.madang.math.Color;

/**
 * How the UI looks. Its other shades are mixed from these colours, and its spacing follows the text's size.
 *
 * @param textSize in points, before the scale
 * @param corner the radius of a widget's corners, in points before the scale
 * @param scale enlarges everything
 * @param referenceHeight 0, or the window's height in points at which the UI has its scale; it then grows and shrinks
 *     with the window
 */
public record UiStyle(
        Color background,
        Color text,
        Color accent,
        Font font,
        float textSize,
        float corner,
        float scale,
        float referenceHeight) {
    public static final UiStyle DEFAULT =
            new UiStyle(Color.hex(0x181B22), Color.hex(0xE9ECF2), Color.hex(0x4C8DFF), Font.DEFAULT, 15, 6, 1, 0);

    public UiStyle {
        if (!(textSize > 0 && scale > 0 && corner >= 0 && referenceHeight >= 0)) {
            throw new IllegalArgumentException("A style's text size and scale must be above 0, and its corner and"
                    + " reference height at least 0; they are " + textSize + ", " + scale + ", " + corner + " and "
                    + referenceHeight);
        }
    }

    public UiStyle withColors(Color background, Color text, Color accent) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight);
    }

    public UiStyle withFont(Font font) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight);
    }

    public UiStyle withTextSize(float textSize) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight);
    }

    public UiStyle withCorner(float corner) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight);
    }

    public UiStyle withScale(float scale) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight);
    }

    public UiStyle withReferenceHeight(float referenceHeight) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight);
    }

    /** Returns the colour of text that matters less. */
    public Color muted() {
        return shade(0.66f);
    }

    /** Goes from the background at 0 to the text's colour at 1. */
    Color shade(float share) {
        return background.withAlpha(1).lerp(text, share);
    }

    float rowHeight() {
        return Math.round(2.1f * textSize);
    }

    float lineHeight() {
        return Math.round(Font.LINE_HEIGHT * textSize);
    }

    float gap() {
        return Math.round(0.5f * textSize);
    }

    float padding() {
        return Math.round(textSize);
    }

    float width(String line) {
        return font.measure(line, textSize).x();
    }
}
