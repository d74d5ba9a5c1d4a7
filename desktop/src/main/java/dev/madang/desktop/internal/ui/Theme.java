package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Font;
import dev.madang.desktop.UiStyle;
import dev.madang.desktop.internal.text.Typeface;
import dev.madang.math.Color;

/** A style with the shades and sizes that widgets derive from it. Lengths are points before the style's scale. */
public record Theme(UiStyle source, Typeface typeface) {
    public static final Theme DEFAULT = new Theme(UiStyle.DEFAULT, Typeface.DEFAULT);

    /** Goes from a style's background at 0 to its text's colour at 1. */
    public static Color shade(UiStyle style, float share) {
        return style.background().withAlpha(1).lerp(style.text(), share);
    }

    Color shade(float share) {
        return shade(source, share);
    }

    Color background() {
        return source.background();
    }

    Color text() {
        return source.text();
    }

    Color muted() {
        return source.muted();
    }

    Color accent() {
        return source.accent();
    }

    Font font() {
        return source.font();
    }

    float textSize() {
        return source.textSize();
    }

    float corner() {
        return source.corner();
    }

    public float rowHeight() {
        return Math.round(2.1f * textSize());
    }

    public float lineHeight() {
        return Math.round(Font.LINE_HEIGHT * textSize());
    }

    public float gap() {
        return Math.round(0.5f * textSize());
    }

    public float padding() {
        return Math.round(textSize());
    }

    /** Returns how much everything is enlarged in a window that is some points high. */
    static float scaleIn(UiStyle source, float windowHeight) {
        return source.scale() * (source.referenceHeight() > 0 ? windowHeight / source.referenceHeight() : 1);
    }

    public float width(String line) {
        return font().measure(line, textSize()).x();
    }

    /** Measures a line that may never be shown, and so must not push those on show out of the font's cache. */
    float widthOnce(String line) {
        return typeface.shaper().shape(line).width() * textSize();
    }

    /** Returns how far from the left end of one line a caret stands when it is before the character at an index. */
    public float caretAt(String line, int index) {
        return typeface.shaper().caretAt(line, index) * textSize();
    }

    /** Returns the index for the caret that is nearest to a distance from the left end of one line. */
    public int indexAt(String line, float x) {
        return typeface.shaper().indexAt(line, x / textSize());
    }
}
