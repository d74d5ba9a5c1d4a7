package dev.madang.desktop.internal.backend;

/** One glyph of one font. Equal ones look the same. */
public interface Glyph {
    /** A rectangle in pixels from a glyph's place on the baseline, with Y down. */
    record Bounds(int left, int top, int width, int height) {
        /** Tells whether there is nothing to draw, as for a space. */
        public boolean isEmpty() {
            return width <= 0 || height <= 0;
        }
    }

    /** A glyph at one size. */
    interface Sized {
        Bounds bounds();

        /**
         * Paints an area, top row first. A pixel is premultiplied RGBA if the glyph has colours, and otherwise one byte
         * of coverage.
         */
        byte[] rasterize(Bounds area);
    }

    /** Returns it for an em of {@code size} pixels, moved right by {@code shift}, a part of a pixel. */
    Sized at(float size, float shift);

    /** Tells whether it has colours of its own, and so does not take the text's. */
    boolean hasColors();
}
