package dev.madang.desktop;

/** Which part of a line of text lies at the point that it is drawn at, or where it lies in its row of a panel. */
public enum Align {
    /** The text starts at the point. */
    LEFT,
    /** The text's middle is at the point. */
    CENTER,
    /** The text ends at the point. */
    RIGHT
}
