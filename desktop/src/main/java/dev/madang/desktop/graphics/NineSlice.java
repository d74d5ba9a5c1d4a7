package dev.madang.desktop.graphics;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.Arguments;

/**
 * A sprite with borders, which {@link Canvas#nineSlice} draws at any size: the corners keep their shape, the sides
 * stretch along their length, and the middle fills the rest. Borders are in the image's pixels, and must leave a middle.
 * Immutable; any thread.
 *
 * @param pixelSize how large a pixel of a border is drawn, in the canvas's units. The default of 1 suits the screen; in
 *     a world with 16 pixels to the unit, give 1/16.
 */
public record NineSlice(Sprite sprite, int left, int top, int right, int bottom, float pixelSize) {
    /** Refuses a negative border, and a pixel size that is not above 0. */
    public NineSlice {
        if (Math.min(Math.min(left, right), Math.min(top, bottom)) < 0) {
            throw new IllegalArgumentException("A nine-slice's borders must be from 0, but are " + left + ", " + top
                    + ", " + right + " and " + bottom);
        }
        Arguments.aboveZero("A nine-slice's pixel size", pixelSize);
    }

    /** Gives a sprite the same border on all four sides. */
    public static NineSlice of(Sprite sprite, int border) {
        return of(sprite, border, border, border, border);
    }

    /** Gives a sprite a border on each side. One of 0 leaves that side out, as for a bar that only grows in length. */
    public static NineSlice of(Sprite sprite, int left, int top, int right, int bottom) {
        return new NineSlice(sprite, left, top, right, bottom, 1);
    }

    /** Returns this with each pixel of its borders drawn so many of the canvas's units large. */
    public NineSlice withPixelSize(float units) {
        return new NineSlice(sprite, left, top, right, bottom, units);
    }
}
