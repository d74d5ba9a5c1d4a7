package dev.madang.desktop;

/** The place in the window that a panel keeps to. */
public enum Anchor {
    TOP_LEFT(0, 0),
    TOP(0.5f, 0),
    TOP_RIGHT(1, 0),
    LEFT(0, 0.5f),
    CENTER(0.5f, 0.5f),
    RIGHT(1, 0.5f),
    BOTTOM_LEFT(0, 1),
    BOTTOM(0.5f, 1),
    BOTTOM_RIGHT(1, 1);

    final float across;
    final float down;

    Anchor(float across, float down) {
        this.across = across;
        this.down = down;
    }
}
