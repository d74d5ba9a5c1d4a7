package dev.madang.internal;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.IntStream;

/** Suggests what a misspelt name meant. */
public final class NameSuggestions {
    private NameSuggestions() {}

    /** Returns the end of a message: a question about the nearest name, or {@code otherwise} if there are no names. */
    public static String suggest(String wrong, Collection<String> names, String otherwise) {
        String folded = wrong.toLowerCase(Locale.ROOT);
        String nearest = null;
        int least = Integer.MAX_VALUE;
        for (String name : names) {
            int distance = distance(folded, name.toLowerCase(Locale.ROOT));
            if (distance < least) {
                least = distance;
                nearest = name;
            }
        }
        return nearest == null ? otherwise : "did you mean \"" + nearest + "\"?";
    }

    /** Counts the letters to insert, delete or replace. */
    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
