package dev.madang.desktop.internal.backend.awt;

import dev.madang.UserError;
import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.backend.emoji.ColorFont;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Gets fonts from the system and from files. */
public final class AwtFonts {

    private static final List<String> GENERIC = List.of(Font.SANS_SERIF, Font.SERIF, Font.MONOSPACED);

    private AwtFonts() {}

    /** Returns the first of some families that is installed, or else the system's sans-serif. */
    public static Font system(List<String> families) {
        Awt.prepare();
        String chosen =
                families.stream().filter(AwtFonts::isInstalled).findFirst().orElse(Font.SANS_SERIF);
        Font font = new Font(chosen, Font.PLAIN, 1);
        try {
            font.getNumGlyphs();
        } catch (RuntimeException | LinkageError | InternalError e) {
            // Which of these the JDK throws for want of fonts depends on its version and its packaging.
            throw new UserError(
                    "Java cannot load a font (" + e
                            + "); install a full JDK, fontconfig and a font such as fonts-dejavu",
                    e);
        }
        return font;
    }

    private static boolean isInstalled(String family) {
        return GENERIC.stream().anyMatch(family::equalsIgnoreCase)
                || Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT))
                        .anyMatch(family::equalsIgnoreCase);
    }

    /** Reads a TrueType or OpenType file. */
    public static AwtFace read(AssetFile file) {
        Awt.prepare();
        byte[] content = file.bytes();
        ColorFont emoji = ColorFont.read(content);
        // A font of emoji alone has blanks for digits and a very wide space, which are there only to build emoji from.
        if (emoji != null && emoji.shape("a") == null && emoji.shape("😀") != null) {
            return new AwtFace(system(List.of()), false, emoji);
        }
        try {
            return new AwtFace(Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(content)), true, emoji);
        } catch (FontFormatException | IOException e) {
            throw file.error("it is not a TrueType or OpenType font, or it is damaged (" + e.getMessage() + ")", e);
        }
    }
}
