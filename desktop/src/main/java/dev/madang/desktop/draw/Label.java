package dev.madang.desktop.draw;

/** A line of text in a {@link DrawList}. Its glyphs are made only if the frame is shown. Reused from frame to frame. */
public final class Label {
    /** Leads from ems, measured from the text's anchor, to pixels. */
    public final Affine toPixels = new Affine();

    public String text = "";
    /** Where along the line the anchor is: 0 at its left end and 1 at its right. */
    public float anchor;
    /** The first of the six vertices that are kept for it. */
    public int firstVertex;

    Label() {}
}
