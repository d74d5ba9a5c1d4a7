package dev.madang.desktop;

import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.desktop.internal.text.Typeface;
import dev.madang.math.Vec2;
import java.util.List;

/**
 * A typeface, at any size. A character that it lacks comes from the system's fonts. Lengths are in the units of {@code
 * size}, which is the em; capitals are about 0.7 of it. Keep a font in a field, since it remembers the text that it has
 * laid out. Main thread only.
 */
public final class Font {
    /** The system's sans-serif font, which a canvas starts with. */
    public static final Font DEFAULT = new Font(Typeface.DEFAULT);

    /** From one line to the next, as a multiple of the size. */
    public static final float LINE_HEIGHT = 1.3f;

    final Typeface typeface;

    private Font(Typeface typeface) {
        this.typeface = typeface;
    }

    /**
     * Returns the first of some families that is installed, or else the system's sans-serif. {@code "SansSerif"}, {@code
     * "Serif"} and {@code "Monospaced"} always are.
     */
    public static Font system(String... families) {
        return new Font(Typeface.system(List.of(families)));
    }

    /** Loads a TrueType or OpenType file. If it has colour emoji, they are used in place of the system's. */
    public static Font load(AssetFile file) {
        return new Font(new Typeface(file.load(Typeface.READER)::get));
    }

    /**
     * Returns this font in bold. Keep the result in a field, since each call makes a font that has laid out nothing.
     */
    public Font bold() {
        return new Font(typeface.bold());
    }

    /**
     * Returns this font in italics. Keep the result in a field, since each call makes a font that has laid out nothing.
     */
    public Font italic() {
        return new Font(typeface.italic());
    }

    /** Returns the width of the text's widest line, and the height of all its lines. */
    public Vec2 measure(String text, float size) {
        List<String> lines = Paragraph.split(text);
        float width = 0;
        for (String line : lines) {
            width = Math.max(width, typeface.line(line).width());
        }
        return new Vec2(width * size, lines.size() * LINE_HEIGHT * size);
    }

    /**
     * Returns the text with line breaks added so that it {@linkplain #measure measures} at most a width. They go where
     * Unicode's rules allow, or inside a word that is too long, but never inside what a reader sees as one character.
     *
     * @throws IllegalArgumentException unless the size is above 0
     */
    public String wrap(String text, float size, float width) {
        if (!(size > 0)) {
            throw new IllegalArgumentException("The size of text to wrap must be above 0, but is " + size);
        }
        // Dividing the width by the size instead would round differently from measure.
        return String.join(
                "\n",
                Paragraph.split(text).stream()
                        .flatMap(line -> typeface.wrap(line, ems -> ems * size <= width).stream())
                        .toList());
    }
}
