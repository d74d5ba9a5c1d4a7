package dev.madang.desktop.internal.backend.awt;

import dev.madang.desktop.internal.backend.Glyph;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** A glyph that is one outline, which the JDK reads. */
record PlainGlyph(Font font, int code) implements Glyph {
    @Override
    public Sized at(float size, float shift) {
        AffineTransform toPixels = AffineTransform.getTranslateInstance(shift, 0);
        toPixels.scale(size / AwtShaper.EM, size / AwtShaper.EM);
        Shape outline = toPixels.createTransformedShape(
                font.createGlyphVector(AwtShaper.CONTEXT, new int[] {code}).getGlyphOutline(0));
        return new PaintedGlyph(outline.getBounds(), false, graphics -> graphics.fill(outline));
    }

    @Override
    public boolean hasColors() {
        return false;
    }
}
