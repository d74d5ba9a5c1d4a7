package dev.madang.desktop;

/** The place in the window that a {@link Panel} keeps to, less its margin, as the window or the panel changes size. */
public enum Anchor {
    /** The top left corner; the panel grows downwards. */
    TOP_LEFT,
    /** The middle of the top edge; the panel grows downwards. */
    TOP,
    /** The top right corner; the panel grows downwards. */
    TOP_RIGHT,
    /** The middle of the left edge; the panel grows up and down. */
    LEFT,
    /** The middle of the window, as for a menu. */
    CENTER,
    /** The middle of the right edge; the panel grows up and down. */
    RIGHT,
    /** The bottom left corner; the panel grows upwards. */
    BOTTOM_LEFT,
    /** The middle of the bottom edge; the panel grows upwards. */
    BOTTOM,
    /** The bottom right corner; the panel grows upwards. */
    BOTTOM_RIGHT
}
