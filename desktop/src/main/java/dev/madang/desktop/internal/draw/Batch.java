package dev.madang.desktop.internal.draw;

import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.internal.image.Raster;
import dev.madang.desktop.internal.text.Typeface;
import org.jspecify.annotations.Nullable;

/**
 * Things that were drawn one after another with the same state: some shapes, some sprites of one image, one line of
 * text, or one covering. It is reused from frame to frame.
 */
public final class Batch {
    public Scissor clip = Scissor.NONE;
    public Blend blend = Blend.NORMAL;
    /** The range of its vertices in the list's triangles, or of its sprites in the list's quads. */
    public int start;

    public int end;

    /** Not null for sprites. */
    public @Nullable Raster image;

    public boolean pixelated;
    public @Nullable Shading shading;

    /** Not null for what changes the whole picture. */
    public @Nullable Covering covering;

    /** Not null for text, whose glyphs are made only if the frame is shown. */
    public @Nullable Typeface typeface;

    public String text = "";
    /** Where along the line the anchor is: 0 at its left end and 1 at its right. */
    public float anchor;

    /** Whether emoji take the text's colour in place of their own. */
    public boolean silhouette;

    public int rgba;
    /** Leads from ems, measured from the text's anchor, or from a covering's own units, to pixels. */
    public final Affine toPixels = new Affine();

    int pass;
    float order;

    Batch() {}
}
