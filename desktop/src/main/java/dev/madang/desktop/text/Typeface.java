package dev.madang.desktop.text;

import java.awt.Font;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A font in one style, with the lines that it has lately shaped. Nothing is loaded until text is measured or shown. */
public final class Typeface {
    /** Bounds the work for one line; no screen shows this many side by side. */
    public static final int MAX_CHARACTERS = 2048;

    private static final int CHARACTERS_KEPT = 1 << 16;

    private final Supplier<Font> source;
    private final int style;
    private final Map<String, Line> lines = new LinkedHashMap<>(16, 0.75f, true);
    private int charactersKept;
    private @Nullable Font loaded;
    private @Nullable Shaper shaper;

    /** The source is asked at each use, so that a font file can be reloaded. */
    public Typeface(Supplier<Font> source, int style) {
        this.source = source;
        this.style = style;
    }

    public static Typeface system(List<String> families) {
        return new Typeface(
                new Supplier<>() {
                    private @Nullable Font font;

                    @Override
                    public Font get() {
                        if (font == null) {
                            font = Faces.system(families);
                        }
                        return font;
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
        String text = whole.length() > MAX_CHARACTERS ? whole.substring(0, MAX_CHARACTERS) : whole;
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

    /** Breaks text that has no line break into lines of at most some ems. */
    public List<String> wrap(String paragraph, float width) {
        boolean fits = paragraph.length() <= MAX_CHARACTERS && line(paragraph).width() <= width;
        return fits ? List.of(paragraph) : shaper().wrap(paragraph, width);
    }

    public Shaper shaper() {
        Font font = source.get();
        if (shaper == null || !font.equals(loaded)) {
            loaded = font;
            shaper = new Shaper(font, style);
            lines.clear();
            charactersKept = 0;
        }
        return shaper;
    }
}
