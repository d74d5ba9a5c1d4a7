package dev.madang.desktop.internal.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.BitSet;

/** Finds what a reader sees as one character, by Unicode's rules for extended grapheme clusters. */
public final class Graphemes {
    private Graphemes() {}

    /** Returns the indices at which the text may be cut, with 0 and its length. */
    public static BitSet boundaries(String text) {
        BitSet boundaries = new BitSet();
        if (allStandAlone(text)) {
            boundaries.set(0, text.length() + 1);
            return boundaries;
        }
        BreakIterator clusters = BreakIterator.getCharacterInstance(ULocale.ROOT);
        clusters.setText(text);
        for (int at = clusters.first(); at != BreakIterator.DONE; at = clusters.next()) {
            boundaries.set(at);
        }
        return boundaries;
    }

    /** Returns as much of the text's start as fits in some chars. A first character that is longer still is cut. */
    static String prefix(String text, int maxLength) {
        if (text.length() <= maxLength) {
            return text;
        }
        // Whether a place is a boundary depends on just one code point after it.
        int end = boundaries(text.substring(0, Math.min(text.length(), maxLength + 2)))
                .previousSetBit(maxLength);
        return text.substring(
                0, end > 0 ? end : maxLength - (Character.isLowSurrogate(text.charAt(maxLength)) ? 1 : 0));
    }

    /** Spares most games the time that ICU takes to load. */
    private static boolean allStandAlone(String text) {
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            boolean latin = each < 0x300 && each != '\r';
            boolean punctuation = each >= 0x2010 && each <= 0x2027;
            boolean ideograph = each >= 0x4E00 && each <= 0x9FFF;
            boolean hangulSyllable = each >= 0xAC00 && each <= 0xD7A3;
            if (!(latin || punctuation || ideograph || hangulSyllable)) {
                return false;
            }
        }
        return true;
    }
}
