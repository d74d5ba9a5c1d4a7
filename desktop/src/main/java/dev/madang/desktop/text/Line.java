package dev.madang.desktop.text;

import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;

/** A shaped line, from left to right. Lengths are ems, from the start of the baseline, with Y down. */
public record Line(List<Placed> glyphs, float width) {
    public record Placed(Glyph glyph, float x, float y) {}

    /** One glyph of one font. */
    public record Glyph(Font font, int code) {
        /** Returns its outline in pixels, for an em of {@code size} pixels, moved right by part of a pixel. */
        public Shape outline(float size, float shift) {
            AffineTransform toPixels = AffineTransform.getTranslateInstance(shift, 0);
            toPixels.scale(size / Shaper.EM, size / Shaper.EM);
            return toPixels.createTransformedShape(
                    font.createGlyphVector(Shaper.CONTEXT, new int[] {code}).getGlyphOutline(0));
        }
    }
}
