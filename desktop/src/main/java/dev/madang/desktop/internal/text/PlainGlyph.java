package dev.madang.desktop.internal.text;

import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** A glyph that is one outline, which the JDK reads. */
record PlainGlyph(Font font, int code) implements Glyph {
    @Override
    public Ink ink(float size, float shift) {
        AffineTransform toPixels = AffineTransform.getTranslateInstance(shift, 0);
        toPixels.scale(size / Shaper.EM, size / Shaper.EM);
        Shape outline = toPixels.createTransformedShape(
                font.createGlyphVector(Shaper.CONTEXT, new int[] {code}).getGlyphOutline(0));
        return new Ink(outline.getBounds(), graphics -> graphics.fill(outline));
    }

    @Override
    public boolean hasColors() {
        return false;
    }
}
