package dev.madang.desktop.internal.text;

import dev.madang.assets.AssetReader;
import dev.madang.desktop.internal.backend.Backend;
import dev.madang.desktop.internal.backend.FontFace;
import dev.madang.desktop.internal.backend.ShapedLine;
import dev.madang.desktop.internal.backend.TextShaper;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A font in one style, with the lines that it has lately shaped. Nothing is loaded until text is measured or shown. */
public final class Typeface {
    public static final AssetReader<FontFace> READER = Backend::readFont;

    /** The system's sans-serif. */
    public static final Typeface DEFAULT = system(List.of());
    /** Bounds the work for one line; no screen shows this many side by side. */
    public static final int MAX_CHARACTERS = 2048;

    private static final int CHARACTERS_KEPT = 1 << 16;

    private final Supplier<FontFace> source;
    private final boolean bold;
    private final boolean italic;
    private final Map<String, ShapedLine> lines = new LinkedHashMap<>(16, 0.75f, true);
    private int charactersKept;
    private @Nullable FontFace loaded;
    private @Nullable TextShaper shaper;

    /** The source is asked at each use, so that a font file can be reloaded. */
    public Typeface(Supplier<FontFace> source) {
        this(source, false, false);
    }

    private Typeface(Supplier<FontFace> source, boolean bold, boolean italic) {
        this.source = source;
        this.bold = bold;
        this.italic = italic;
    }

    public static Typeface system(List<String> families) {
        return new Typeface(new Supplier<>() {
            private @Nullable FontFace face;

            @Override
            public FontFace get() {
                if (face == null) {
                    face = Backend.systemFont(families);
                }
                return face;
            }
        });
    }

    public Typeface bold() {
        return new Typeface(source, true, italic);
    }

    public Typeface italic() {
        return new Typeface(source, bold, true);
    }

    /** Shapes text that has no line break. */
    public ShapedLine line(String whole) {
        TextShaper current = shaper();
        String text = Graphemes.prefix(whole, MAX_CHARACTERS);
        ShapedLine line = lines.get(text);
        if (line == null) {
            line = current.shape(text);
            lines.put(text, line);
            for (charactersKept += text.length(); charactersKept > CHARACTERS_KEPT; ) {
                String eldest = lines.keySet().iterator().next();
                lines.remove(eldest);
                charactersKept -= eldest.length();
            }
        }
        return line;
    }

    /** Breaks text that has no line break into lines whose widths, in ems, pass a test. */
    public List<String> wrap(String paragraph, Predicate<Float> fits) {
        if (paragraph.isEmpty()
                || (paragraph.length() <= MAX_CHARACTERS
                        && fits.test(line(paragraph).width()))) {
            return List.of(paragraph);
        }
        // Lines that are only tried would push those on show out of the cache.
        TextShaper current = shaper();
        return Paragraph.lines(
                paragraph,
                line -> line.length() <= MAX_CHARACTERS
                        && fits.test(current.shape(line).width()));
    }

    public TextShaper shaper() {
        FontFace face = source.get();
        if (shaper == null || !face.equals(loaded)) {
            loaded = face;
            shaper = face.shaper(bold, italic);
            lines.clear();
            charactersKept = 0;
        }
        return shaper;
    }
}
