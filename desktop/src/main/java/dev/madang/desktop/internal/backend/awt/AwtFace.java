package dev.madang.desktop.internal.backend.awt;

import dev.madang.desktop.internal.backend.FontFace;
import dev.madang.desktop.internal.backend.TextShaper;
import dev.madang.desktop.internal.backend.emoji.ColorFont;
import java.awt.Font;
import org.jspecify.annotations.Nullable;

/**
 * A font as it was loaded.
 *
 * @param letters what the JDK shapes and draws
 * @param supplied whether the letters come from the game's own file, whose plain symbols then come before the system's emoji
 * @param emoji the file's colour glyphs, if it has any
 */
public record AwtFace(
        Font letters, boolean supplied, @Nullable ColorFont emoji) implements FontFace {
    @Override
    public TextShaper shaper(boolean bold, boolean italic) {
        return new AwtShaper(this, (bold ? Font.BOLD : Font.PLAIN) | (italic ? Font.ITALIC : Font.PLAIN));
    }
}
