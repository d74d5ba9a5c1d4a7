package dev.madang.desktop.internal;

import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;

/** Turns the API's named places into shares of a box, from 0 at its left or top to 1 at its right or bottom. */
public final class Alignments {
    private Alignments() {}

    public static float share(Align align) {
        return switch (align) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
        };
    }

    public static float across(Anchor anchor) {
        return switch (anchor) {
            case TOP_LEFT, LEFT, BOTTOM_LEFT -> 0;
            case TOP, CENTER, BOTTOM -> 0.5f;
            case TOP_RIGHT, RIGHT, BOTTOM_RIGHT -> 1;
        };
    }

    public static float down(Anchor anchor) {
        return switch (anchor) {
            case TOP_LEFT, TOP, TOP_RIGHT -> 0;
            case LEFT, CENTER, RIGHT -> 0.5f;
            case BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT -> 1;
        };
    }
}
