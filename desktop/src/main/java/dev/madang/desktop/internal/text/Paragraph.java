package dev.madang.desktop.internal.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Text with no line break in it, and the places where Unicode's rules allow one. */
public final class Paragraph {
    private static final String LEFT_TO_RIGHT_MARK = "\u200E";
    private static final String RIGHT_TO_LEFT_MARK = "\u200F";

    /** Tells whether the chars from one index up to another fit on a line. */
    public interface Room {
        boolean holds(int start, int end);
    }

    private final String text;
    private final Room room;
    private final BitSet graphemes;
    private final BitSet breaks = new BitSet();

    public Paragraph(String text, Room room) {
        this.text = text;
        this.room = room;
        graphemes = Graphemes.boundaries(text);
        BreakIterator allowed = BreakIterator.getLineInstance(ULocale.ROOT);
        allowed.setText(text);
        for (int at = allowed.first(); at != BreakIterator.DONE; at = allowed.next()) {
            breaks.set(at, graphemes.get(at));
        }
    }

    /** Splits text at each break that Unicode makes mandatory. As with {@link String#lines}, a last one starts no line. */
    public static List<String> split(String text) {
        List<String> paragraphs = new ArrayList<>();
        int start = 0;
        for (int end = indexOfBreak(text, 0); end >= 0; end = indexOfBreak(text, start)) {
            paragraphs.add(text.substring(start, end));
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        if (start < text.length()) {
            paragraphs.add(text.substring(start));
        }
        return paragraphs;
    }

    public static boolean hasBreak(String text) {
        return indexOfBreak(text, 0) >= 0;
    }

    /** Puts a space for each char that breaks a line, so every index stays as it was. */
    public static String onOneLine(String text) {
        String line = text;
        for (int at = indexOfBreak(line, 0); at >= 0; at = indexOfBreak(line, at)) {
            line = line.replace(line.charAt(at), ' ');
        }
        return line;
    }

    /** Each line is tried just as it will be drawn, since kerning and joining make it differ from the sum of its parts. */
    static List<String> lines(String text, Predicate<String> lineFits) {
        boolean leftToRight = runsRight(text);
        Room room = (start, end) -> lineFits.test(asLine(text.substring(start, end), leftToRight));
        List<String> lines = new ArrayList<>();
        int from = 0;
        for (int end : new Paragraph(text, room).lineEnds()) {
            lines.add(asLine(text.substring(from, end), leftToRight));
            from = end;
        }
        return lines;
    }

    /** Fills each line in turn. A word is cut only if it is too long for a line of its own, and a character never. */
    public List<Integer> lineEnds() {
        List<Integer> ends = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = farthestFitting(start, breaks, text.length());
            if (end == start || (isBlank(start, end) && !wordFitsAlone(end))) {
                int cut = farthestFitting(start, graphemes, breaks.nextSetBit(Math.min(end + 1, text.length())));
                end = Math.max(cut, graphemes.nextSetBit(start + 1));
                end = afterSpaces(end);
            }
            ends.add(end);
        }
        return ends;
    }

    /** Returns the last of some places, up to a limit, at which a line can end; or its start if there is none. */
    private int farthestFitting(int start, BitSet places, int limit) {
        int fitting = start;
        int tooFar = limit + 1;
        // Strides grow until one overshoots, so that the work for a line follows its length and not the paragraph's.
        for (int stride = 16; ; stride = Math.min(2 * stride, Typeface.MAX_CHARACTERS)) {
            int aim = Math.min(fitting + stride, (fitting + tooFar) >>> 1);
            int tried = Math.max(places.previousSetBit(aim), places.nextSetBit(fitting + 1));
            if (tried <= fitting || tried >= tooFar) {
                return fitting;
            }
            if (fits(start, tried)) {
                fitting = tried;
            } else {
                tooFar = tried;
            }
        }
    }

    private boolean fits(int start, int end) {
        return end - start <= Typeface.MAX_CHARACTERS && room.holds(start, end);
    }

    private boolean isBlank(int start, int end) {
        return text.substring(start, end).isBlank();
    }

    private boolean wordFitsAlone(int start) {
        return start == text.length() || fits(start, breaks.nextSetBit(start + 1));
    }

    /** Spaces hang beyond the end of a line, even of one whose only character is too wide. */
    private int afterSpaces(int index) {
        int end = index;
        while (end < text.length() && Character.isWhitespace(text.charAt(end)) && graphemes.get(end + 1)) {
            end++;
        }
        return end;
    }

    private static String asLine(String part, boolean leftToRight) {
        String line = part.stripTrailing();
        // A line is shaped alone, and must not take its direction from a foreign word at its start.
        String mark = leftToRight ? LEFT_TO_RIGHT_MARK : RIGHT_TO_LEFT_MARK;
        return runsRight(line) == leftToRight ? line : mark + line;
    }

    private static boolean runsRight(String text) {
        return new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    private static int indexOfBreak(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            char each = text.charAt(i);
            if ((each >= '\n' && each <= '\r') || each == 0x85 || each == 0x2028 || each == 0x2029) {
                return i;
            }
        }
        return -1;
    }
}
