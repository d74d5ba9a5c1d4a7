package dev.madang.desktop.text;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextHitInfo;
import java.awt.font.TextLayout;
import java.text.AttributedCharacterIterator;
import java.text.AttributedString;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays out text in one font, and in the system's where that one lacks a character. Lengths are ems. */
public final class Shaper {
    /** The size that all text is shaped at. It is large, so that hinting has no say in the result. */
    static final float EM = 256;

    static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    private static final char EM_SPACE = '\u2003';
    private static final String LEFT_TO_RIGHT_MARK = "\u200E";
    private static final String RIGHT_TO_LEFT_MARK = "\u200F";

    /** A stretch of one font and one direction; an odd level runs from right to left. */
    private record Run(int start, int end, Font font, int level) {}

    private final Font font;
    private final int style;
    private @Nullable Font fallback;

    Shaper(Font face, int style) {
        this.style = style;
        font = face.deriveFont(style, EM);
    }

    /** Returns how far from the line's left end the caret stands when it is before the character at an index. */
    public float caretAt(String text, int index) {
        if (text.isEmpty()) {
            return 0;
        }
        TextHitInfo hit = index == 0 ? TextHitInfo.leading(0) : TextHitInfo.trailing(index - 1);
        return new TextLayout(attributed(text), CONTEXT).getCaretInfo(hit)[0] / EM;
    }

    /** Returns the index for the caret that is nearest to a distance from the line's left end. */
    public int indexAt(String text, float x) {
        return text.isEmpty()
                ? 0
                : new TextLayout(attributed(text), CONTEXT)
                        .hitTestChar(x * EM, 0)
                        .getInsertionIndex();
    }

    /** Breaks one paragraph into lines, between words where it can. */
    public List<String> wrap(String paragraph, float width) {
        if (paragraph.isEmpty()) {
            return List.of("");
        }
        boolean leftToRight = bidi(paragraph).baseIsLeftToRight();
        LineBreakMeasurer measurer = new LineBreakMeasurer(attributed(paragraph), CONTEXT);
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < paragraph.length(); start = measurer.getPosition()) {
            measurer.setPosition(Math.max(measurer.nextOffset(width * EM), paragraph.offsetByCodePoints(start, 1)));
            String line = paragraph.substring(start, measurer.getPosition()).stripTrailing();
            // A line is shaped alone, and must not take its direction from a foreign word at its start.
            String mark = leftToRight ? LEFT_TO_RIGHT_MARK : RIGHT_TO_LEFT_MARK;
            lines.add(bidi(line).baseIsLeftToRight() == leftToRight ? line : mark + line);
        }
        return lines;
    }

    Line shape(String given) {
        String text = withWideTabs(given);
        Run[] runs = runs(text).toArray(Run[]::new);
        byte[] levels = new byte[runs.length];
        for (int i = 0; i < runs.length; i++) {
            levels[i] = (byte) runs[i].level;
        }
        if (runs.length > 1) {
            Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        }
        char[] characters = text.toCharArray();
        List<Line.Placed> placed = new ArrayList<>();
        float pen = 0;
        for (Run run : runs) {
            int direction = run.level % 2 == 0 ? Font.LAYOUT_LEFT_TO_RIGHT : Font.LAYOUT_RIGHT_TO_LEFT;
            GlyphVector glyphs = run.font.layoutGlyphVector(CONTEXT, characters, run.start, run.end, direction);
            int count = glyphs.getNumGlyphs();
            float[] places = glyphs.getGlyphPositions(0, count + 1, null);
            for (int i = 0; i < count; i++) {
                Line.Glyph glyph = new Line.Glyph(run.font, glyphs.getGlyphCode(i));
                placed.add(new Line.Placed(glyph, (pen + places[2 * i]) / EM, places[2 * i + 1] / EM));
            }
            pen += places[2 * count];
        }
        return new Line(placed, pen / EM);
    }

    private List<Run> runs(String text) {
        Bidi bidi = bidi(text);
        List<Run> runs = new ArrayList<>();
        for (int at = 0, next; at < text.length(); at = next) {
            next = text.offsetByCodePoints(at, 1);
            Run added = new Run(at, next, fontFor(text.codePointAt(at)), bidi.getLevelAt(at));
            Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (last != null && last.level == added.level && last.font.equals(added.font)) {
                runs.set(runs.size() - 1, new Run(last.start, next, last.font, last.level));
            } else {
                runs.add(added);
            }
        }
        return runs;
    }

    /** The JDK gives a tab no width, which runs words together. */
    private static String withWideTabs(String text) {
        return text.replace('\t', EM_SPACE);
    }

    private AttributedCharacterIterator attributed(String given) {
        String text = withWideTabs(given);
        AttributedString attributed = new AttributedString(text);
        runs(text).forEach(run -> attributed.addAttribute(TextAttribute.FONT, run.font, run.start, run.end));
        return attributed.getIterator();
    }

    private Font fontFor(int codePoint) {
        if (font.canDisplay(codePoint)) {
            return font;
        }
        if (fallback == null) {
            fallback = Faces.system(List.of()).deriveFont(style, EM);
        }
        return fallback;
    }

    private static Bidi bidi(String text) {
        return new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    }
}
