package dev.madang.desktop.internal.text;

import java.awt.Font;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A font in one style, with the lines that it has lately shaped. Nothing is loaded until text is measured or shown. */
public final class Typeface {
    /** Bounds the work for one line; no screen shows this many side by side. */
    public static final int MAX_CHARACTERS = 2048;

    private static final int CHARACTERS_KEPT = 1 << 16;

    private final Supplier<Face> source;
    private final int style;
    private final Map<String, Line> lines = new LinkedHashMap<>(16, 0.75f, true);
    private int charactersKept;
    private @Nullable Face loaded;
    private @Nullable Shaper shaper;

    /** The source is asked at each use, so that a font file can be reloaded. */
    public Typeface(Supplier<Face> source, int style) {
        this.source = source;
        this.style = style;
    }

    public static Typeface system(List<String> families) {
        return new Typeface(
                new Supplier<>() {
                    private @Nullable Face face;

                    @Override
                    public Face get() {
                        if (face == null) {
                            face = new Face(Faces.system(families), false, null);
                        }
                        return face;
                    }
                },
                Font.PLAIN);
    }

    public Typeface with(int addedStyle) {
        return new Typeface(source, style | addedStyle);
    }

    /** Shapes text that has no line break. */
    public Line line(String whole) {
        Shaper current = shaper();
        String text = Graphemes.prefix(whole, MAX_CHARACTERS);
        Line line = lines.get(text);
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
        Shaper current = shaper();
        return new Paragraph(
                        paragraph,
                        line -> line.length() <= MAX_CHARACTERS
                                && fits.test(current.shape(line).width()))
                .lines();
    }

    public Shaper shaper() {
        Face face = source.get();
        if (shaper == null || !face.equals(loaded)) {
            loaded = face;
            shaper = new Shaper(face, style);
            lines.clear();
            charactersKept = 0;
        }
        return shaper;
    }
}
