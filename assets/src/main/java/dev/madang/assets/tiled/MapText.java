package dev.madang.assets.tiled;

import dev.madang.math.Color;

/**
 * What a text object says, and how.
 *
 * @param size the font's size, in world units
 * @param alignX where a line lies in the object's box, from 0 at the left to 1 at the right
 * @param alignY where the lines lie in the box, from 0 at the top to 1 at the bottom
 */
public record MapText(
        String text,
        String fontFamily,
        float size,
        Color color,
        boolean bold,
        boolean italic,
        boolean underline,
        boolean strikeout,
        boolean wrap,
        boolean justify,
        float alignX,
        float alignY) {}
