package dev.madang.desktop.internal.backend;

/** A font as it was loaded, from the system or from a file. Equal ones look the same. */
public interface FontFace {
    /** Returns a shaper for one style. It takes a character that this font lacks from the system's fonts. */
    TextShaper shaper(boolean bold, boolean italic);
}
