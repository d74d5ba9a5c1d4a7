package dev.madang.assets.internal.table;

import dev.madang.UserError;
import dev.madang.internal.NameSuggestions;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Compares the names that people type, and quotes them in messages. */
public final class Words {
    private static final int MAX_QUOTED = 64;
    private static final int MAX_LISTED = 8;
    private static final Pattern JOINERS = Pattern.compile("[\\h\\v_-]");

    private Words() {}

    /** Returns what two keys share if they differ only in letter case, or in how accents are composed. */
    public static String caseless(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Returns what {@code maxHealth}, {@code Max Health} and {@code MAX_HEALTH} share. */
    static String fold(String text) {
        return JOINERS.matcher(caseless(text)).replaceAll("");
    }

    /** Also strips the spaces that do not break or show, which come with text from a web page. */
    static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    public static String quote(String text) {
        return '"' + UserError.oneLine(shorten(text)) + '"';
    }

    /** Quotes the first few. */
    public static String some(List<String> names) {
        return names.stream().limit(MAX_LISTED).map(Words::quote).collect(Collectors.joining(", "))
                + (names.size() > MAX_LISTED ? " and " + (names.size() - MAX_LISTED) + " more" : "");
    }

    public static String suggest(String wrong, List<String> names) {
        return NameSuggestions.suggest(shorten(wrong), names, "remove it");
    }

    static String shorten(String text) {
        return text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "…" : text;
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B;
    }
}
