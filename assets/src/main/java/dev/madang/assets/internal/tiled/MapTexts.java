package dev.madang.assets.internal.tiled;

import dev.madang.assets.tiled.MapText;
import dev.madang.math.Colors;
import java.util.Objects;

/** Reads the text of a text object. */
final class MapTexts {
    private MapTexts() {}

    static MapText read(Element text, PixelSpace pixels) {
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
