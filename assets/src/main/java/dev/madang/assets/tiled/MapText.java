package dev.madang.assets.tiled;

import dev.madang.math.Color;
import dev.madang.math.Colors;
import java.util.Objects;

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
        float alignY) {
    static MapText of(Element text, Pixels pixels) {
        String across = text.choice("halign", "left", "center", "right", "justify");
        return new MapText(
                text.string("text", text.text),
                text.string("fontfamily", "sans-serif"),
                pixels.size(text.has("pixelsize") ? text.atLeast(1, "pixelsize") : 16, 0)
                        .x(),
                Objects.requireNonNullElse(text.color("color"), Colors.BLACK),
                text.flag("bold", false),
                text.flag("italic", false),
                text.flag("underline", false),
                text.flag("strikeout", false),
                text.flag("wrap", false),
                across.equals("justify"),
                share(across),
                share(text.choice("valign", "top", "center", "bottom")));
    }

    private static float share(String alignment) {
        return switch (alignment) {
            case "center" -> 0.5f;
            case "right", "bottom" -> 1;
            default -> 0;
        };
    }
}
