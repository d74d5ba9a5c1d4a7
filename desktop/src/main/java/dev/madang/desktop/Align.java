package dev.madang.desktop;

/** Which part of a line of text lies at the point that it is drawn at. */
public enum Align {
    LEFT(0),
    CENTER(0.5f),
    RIGHT(1);

    final float share;

    Align(float share) {
        this.share = share;
    }
}
