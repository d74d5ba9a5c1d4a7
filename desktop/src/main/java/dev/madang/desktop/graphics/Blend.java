package dev.madang.desktop.graphics;

/** How what is drawn mixes with what lies beneath it. In each mode, a lower alpha weakens the effect. */
public enum Blend {
    /** Covers it. This is the default. */
    NORMAL,
    /** Adds to it, as for fire and sparks. Black changes nothing. */
    ADD,
    /** Darkens it, as for shadows and stains. White changes nothing. */
    MULTIPLY,
    /** Lightens it, more gently than adding does. Black changes nothing. */
    SCREEN,
    /** Makes a {@link RenderTexture} clear again, whatever the colour. In the window it leaves black. */
    ERASE
}
