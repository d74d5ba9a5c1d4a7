package dev.madang.desktop.internal.text;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.Consumer;

/** One glyph of one font. Equal ones look the same. */
public interface Glyph {
    /** A glyph at one size: where it is, and how to paint it. It is in pixels from its place on the baseline, with Y down. */
    record Ink(Rectangle bounds, Consumer<Graphics2D> painter) {}

    /** Returns it for an em of {@code size} pixels, moved right by part of a pixel. */
    Ink ink(float size, float shift);

    /** Tells whether it has colours of its own, and so does not take the text's. */
    boolean hasColors();
}
