package dev.madang.desktop;

import dev.madang.desktop.graphics.NineSlice;
import dev.madang.desktop.internal.ui.Theme;
import dev.madang.desktop.ui.SkinPart;
import dev.madang.math.Color;
import java.util.HashMap;
import java.util.Map;

/**
 * How the UI looks. Its other shades are mixed from these colours, and its spacing follows the text's size.
 *
 * @param textSize in points, before the scale
 * @param corner the radius of a widget's corners, in points before the scale
 * @param scale enlarges everything
 * @param referenceHeight 0, or the window's height in points at which the UI has its scale; it then grows and shrinks
 *     with the window
 * @param skin the pictures that stand in for plain shapes
 */
public record UiStyle(
        Color background,
        Color text,
        Color accent,
        Font font,
        float textSize,
        float corner,
        float scale,
        float referenceHeight,
        Map<SkinPart, NineSlice> skin) {
    /** Light text of 15 points on a dark ground, with a blue accent and the system's sans-serif. */
    public static final UiStyle DEFAULT =
            new UiStyle(Color.hex(0x181B22), Color.hex(0xE9ECF2), Color.hex(0x4C8DFF), Font.DEFAULT, 15, 6, 1, 0);

    /**
     * Checks the sizes. It is easier to start from {@link #DEFAULT} and change what differs.
     *
     * @throws IllegalArgumentException unless the text size and the scale are above 0, and the other two at least 0
     */
    public UiStyle {
        if (!(textSize > 0 && scale > 0 && corner >= 0 && referenceHeight >= 0)) {
            throw new IllegalArgumentException("A style's text size and scale must be above 0, and its corner and"
                    + " reference height at least 0; they are " + textSize + ", " + scale + ", " + corner + " and "
                    + referenceHeight);
        }
        skin = Map.copyOf(skin);
    }

    /** Makes a style with no skin. */
    public UiStyle(
            Color background,
            Color text,
            Color accent,
            Font font,
            float textSize,
            float corner,
            float scale,
            float referenceHeight) {
        this(background, text, accent, font, textSize, corner, scale, referenceHeight, Map.of());
    }

    /**
     * Returns a copy that draws a part with a picture, whose pixel size is in points before the scale. Widgets keep their
     * sizes, so a panel's border should be no wider than the text is high. Choose colours that can be read on it.
     */
    public UiStyle withSkin(SkinPart part, NineSlice picture) {
        Map<SkinPart, NineSlice> parts = new HashMap<>(skin);
        parts.put(part, picture);
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight, parts);
    }

    /** Returns a copy with other colours. The accent marks what is focused, selected or filled. */
    public UiStyle withColors(Color background, Color text, Color accent) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight, skin);
    }

    /** Returns a copy whose text is in another font. */
    public UiStyle withFont(Font font) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight, skin);
    }

    /**
     * Returns a copy with text of another size, in points; 12 suits a tool, and 15 to 20 a menu. Rows and gaps follow
     * it.
     */
    public UiStyle withTextSize(float textSize) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight, skin);
    }

    /** Returns a copy whose widgets have corners of another radius, in points; 0 makes them square. */
    public UiStyle withCorner(float corner) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight, skin);
    }

    /** Returns a copy that is enlarged as a whole, panel widths included, as for a player's setting. */
    public UiStyle withScale(float scale) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight, skin);
    }

    /**
     * Returns a copy that grows with the window, and has its own scale in one that is this many points high. 0 turns
     * that off.
     */
    public UiStyle withReferenceHeight(float referenceHeight) {
        return new UiStyle(background, text, accent, font, textSize, corner, scale, referenceHeight, skin);
    }

    /** Returns the colour of text that matters less. */
    public Color muted() {
        return Theme.shade(this, 0.66f);
    }
}
