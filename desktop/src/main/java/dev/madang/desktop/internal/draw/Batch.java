package dev.madang.desktop.internal.draw;

import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.text.Typeface;
import org.jspecify.annotations.Nullable;

/**
 * Things that were drawn one after another with the same state: some shapes, some sprites of one image, or one line of
 * text. It is reused from frame to frame.
 */
public final class Batch {
    public Scissor clip = Scissor.NONE;
    /** The range of its vertices in the list's triangles, or of its sprites in the list's quads. */
    public int start;

    public int end;

    /** Not null for sprites. */
    public @Nullable Image image;

    public boolean pixelated;

    /** Not null for text, whose glyphs are made only if the frame is shown. */
    public @Nullable Typeface typeface;

    public String text = "";
    /** Where along the line the anchor is: 0 at its left end and 1 at its right. */
    public float anchor;

    /** Whether emoji take the text's colour in place of their own. */
    public boolean silhouette;

    public int rgba;
    /** Leads from ems, measured from the text's anchor, to pixels. */
    public final Affine toPixels = new Affine();

    int pass;
    float order;

    Batch() {}
}
