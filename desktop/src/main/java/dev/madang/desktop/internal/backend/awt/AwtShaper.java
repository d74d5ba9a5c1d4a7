package dev.madang.desktop.internal.backend.awt;

import dev.madang.desktop.internal.backend.Glyph;
import dev.madang.desktop.internal.backend.ShapedLine;
import dev.madang.desktop.internal.backend.TextShaper;
import dev.madang.desktop.internal.backend.emoji.ColorFont;
import dev.madang.desktop.internal.backend.emoji.Emoji;
import dev.madang.desktop.internal.backend.emoji.SystemEmoji;
import dev.madang.desktop.internal.text.Graphemes;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.GraphicAttribute;
import java.awt.font.ShapeGraphicAttribute;
import java.awt.font.TextAttribute;
import java.awt.font.TextHitInfo;
import java.awt.font.TextLayout;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays out text in one font, and in the system's where that one lacks a character. Lengths are ems. */
final class AwtShaper implements TextShaper {
    /** The size that all text is shaped at. It is large, so that hinting has no say in the result. */
    static final float EM = 256;

    static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    private static final char EM_SPACE = '\u2003';
    private static final String SOFT_HYPHEN = "\u00AD";

    /** A stretch of one font and one direction, or one shaped emoji. An odd level runs from right to left. */
    private record Run(
            int start,
            int end,
            Font font,
            int level,
            @Nullable ShapedLine emoji) {
        boolean continuesWith(Run next) {
            return emoji == null && next.emoji == null && level == next.level && font.equals(next.font);
        }
    }

    private final AwtFace face;
    private final Font font;
    private final int style;
    private @Nullable Font fallback;

    AwtShaper(AwtFace face, int style) {
        this.face = face;
        this.style = style;
        font = face.letters().deriveFont(style, EM);
    }

    @Override
    public float caretAt(String text, int index) {
        return text.isEmpty() ? 0 : caretAt(layout(text), index);
    }

    @Override
    public int indexAt(String text, float x) {
        if (text.isEmpty()) {
            return 0;
        }
        TextLayout layout = layout(text);
        int hit = layout.hitTestChar(x * EM, 0).getInsertionIndex();
        BitSet stops = Graphemes.boundaries(text);
        int before = stops.previousSetBit(hit);
        int after = stops.nextSetBit(hit);
        return Math.abs(caretAt(layout, before) - x) <= Math.abs(caretAt(layout, after) - x) ? before : after;
    }

    @Override
    public ShapedLine shape(String given) {
        String text = asShown(given);
        Run[] runs = runs(text).toArray(Run[]::new);
        byte[] levels = new byte[runs.length];
        for (int i = 0; i < runs.length; i++) {
            levels[i] = (byte) runs[i].level;
        }
        if (runs.length > 1) {
            Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        }
        char[] characters = text.toCharArray();
        List<ShapedLine.Placed> placed = new ArrayList<>();
        float pen = 0;
        for (Run run : runs) {
            ShapedLine part = run.emoji != null ? run.emoji : shapeLetters(run, characters);
            for (ShapedLine.Placed each : part.glyphs()) {
                placed.add(new ShapedLine.Placed(each.glyph(), pen + each.x(), each.y()));
            }
            pen += part.width();
        }
        return new ShapedLine(placed, pen);
    }

    private static ShapedLine shapeLetters(Run run, char[] characters) {
        int direction = run.level % 2 == 0 ? Font.LAYOUT_LEFT_TO_RIGHT : Font.LAYOUT_RIGHT_TO_LEFT;
        GlyphVector glyphs = run.font.layoutGlyphVector(CONTEXT, characters, run.start, run.end, direction);
        int count = glyphs.getNumGlyphs();
        float[] places = glyphs.getGlyphPositions(0, count + 1, null);
        List<ShapedLine.Placed> placed = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Glyph glyph = new PlainGlyph(run.font, glyphs.getGlyphCode(i));
            placed.add(new ShapedLine.Placed(glyph, places[2 * i] / EM, places[2 * i + 1] / EM));
        }
        return new ShapedLine(placed, places[2 * count] / EM);
    }

    /** A font is chosen for a whole character, so that an accent stays on its letter and an emoji in one piece. */
    private List<Run> runs(String text) {
        Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        BitSet boundaries = Graphemes.boundaries(text);
        List<Run> runs = new ArrayList<>();
        for (int at = 0, next; at < text.length(); at = next) {
            next = boundaries.nextSetBit(at + 1);
            String character = text.substring(at, next);
            Font letters = fontFor(character);
            Run added = new Run(at, next, letters, bidi.getLevelAt(at), asEmoji(character, letters));
            Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (last != null && last.continuesWith(added)) {
                runs.set(runs.size() - 1, new Run(last.start, next, last.font, last.level, null));
            } else {
                runs.add(added);
            }
        }
        return runs;
    }

    /** The JDK gives a tab no width, which runs words together. A soft hyphen shows only where a line ends with it. */
    private static String asShown(String text) {
        String spaced = text.replace('\t', EM_SPACE);
        return spaced.endsWith(SOFT_HYPHEN) ? spaced.substring(0, spaced.length() - 1) + "-" : spaced;
    }

    private static float caretAt(TextLayout layout, int index) {
        TextHitInfo hit = index == 0 ? TextHitInfo.leading(0) : TextHitInfo.trailing(index - 1);
        return layout.getCaretInfo(hit)[0] / EM;
    }

    private TextLayout layout(String given) {
        String text = asShown(given);
        AttributedString attributed = new AttributedString(text);
        for (Run run : runs(text)) {
            attributed.addAttribute(TextAttribute.FONT, run.font, run.start, run.end);
            if (run.emoji != null) {
                // The JDK puts the stand-in once for each char.
                Rectangle2D share = new Rectangle2D.Float(0, -EM, run.emoji.width() * EM / (run.end - run.start), EM);
                GraphicAttribute standIn = new ShapeGraphicAttribute(share, GraphicAttribute.ROMAN_BASELINE, false);
                attributed.addAttribute(TextAttribute.CHAR_REPLACEMENT, standIn, run.start, run.end);
            }
        }
        return new TextLayout(attributed.getIterator(), CONTEXT);
    }

    /** Returns null if the character is to be drawn as a letter. */
    private @Nullable ShapedLine asEmoji(String character, Font letters) {
        if (!Emoji.isPossible(character)) {
            return null;
        }
        if (!Emoji.prefersColor(character) && hasOutline(letters, character.codePointAt(0))) {
            return null;
        }
        ShapedLine own = shapeWith(face.emoji(), character);
        boolean suppliedPlain =
                face.supplied() && character.codePointCount(0, character.length()) == 1 && has(font, character);
        return own != null || suppliedPlain ? own : shapeWith(SystemEmoji.font(), character);
    }

    private static @Nullable ShapedLine shapeWith(@Nullable ColorFont colors, String character) {
        return colors != null ? colors.shape(character) : null;
    }

    private Font fontFor(String character) {
        if (has(font, character)) {
            return font;
        }
        if (fallback == null) {
            fallback = AwtFonts.system(List.of()).deriveFont(style, EM);
        }
        return font.canDisplay(character.codePointAt(0)) && !has(fallback, character) ? font : fallback;
    }

    /** The JDK claims a symbol that only a colour font has, and then draws nothing. */
    private static boolean hasOutline(Font font, int codePoint) {
        return font.canDisplay(codePoint)
                && !font.createGlyphVector(CONTEXT, Character.toString(codePoint))
                        .getOutline()
                        .getBounds2D()
                        .isEmpty();
    }

    private static boolean has(Font font, String character) {
        return font.canDisplayUpTo(character) < 0;
    }
}
