package dev.madang.desktop.internal.language;

import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.desktop.ui.RichText;
import java.util.Date;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts rich arguments into a translated pattern. The pattern is filled with a mark for each, and then cut at the marks, so
 * an argument's own text is never searched.
 */
public final class RichPatterns {
    /** Unicode keeps this from ever being a character. The char after it is the argument's index. */
    private static final char MARK = '\uFDD0';

    private RichPatterns() {}

    /** Returns text of the game's own, with its line breaks kept. */
    public static RichText withBreaks(String text) {
        // The added break is the one that splitting drops.
        List<String> lines = Paragraph.split(text + "\n");
        RichText whole = RichText.of(lines.get(0));
        for (String line : lines.subList(1, lines.size())) {
            whole = whole.newLine().plus(line);
        }
        return whole;
    }

    static RichText fill(Function<@Nullable Object[], String> pattern, @Nullable Object[] arguments) {
        @Nullable Object[] marks = new Object[arguments.length];
        for (int i = 0; i < marks.length; i++) {
            boolean formatted = arguments[i] instanceof Number || arguments[i] instanceof Date;
            marks[i] = formatted ? arguments[i] : String.valueOf(new char[] {MARK, (char) i});
        }
        String text = pattern.apply(marks);
        RichText whole = RichText.EMPTY;
        int from = 0;
        for (int at = text.indexOf(MARK); at >= 0 && at + 1 < text.length(); at = text.indexOf(MARK, at + 2)) {
            int index = text.charAt(at + 1);
            if (index < arguments.length) {
                whole = whole.plus(withBreaks(text.substring(from, at))).plus(asRich(arguments[index]));
                from = at + 2;
            }
        }
        return whole.plus(withBreaks(text.substring(from)));
    }

    private static RichText asRich(@Nullable Object argument) {
        if (argument instanceof RichText rich) {
            return rich;
        }
        return argument instanceof Sprite icon ? RichText.of(icon) : RichText.of(String.valueOf(argument));
    }
}
