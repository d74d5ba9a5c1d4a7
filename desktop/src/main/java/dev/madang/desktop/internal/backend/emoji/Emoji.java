package dev.madang.desktop.internal.backend.emoji;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;

/** Tells emoji from letters by Unicode's rules. Each method takes what a reader sees as one character. */
public final class Emoji {
    private static final char AS_TEXT = '\uFE0E';
    private static final char AS_EMOJI = '\uFE0F';
    private static final char JOINER = '\u200D';
    private static final char KEYCAP = '\u20E3';
    /** Below this, only digits and a few signs such as the one for copyright can be emoji, and only when marked so. */
    private static final int FIRST_PICTURE = 0x203C;

    private Emoji() {}

    /** Tells whether it has a form as an emoji. For the letters of any script it says no without loading ICU. */
    public static boolean isPossible(String character) {
        int first = character.codePointAt(0);
        boolean symbol = first >= FIRST_PICTURE && (Character.getType(first) != Character.OTHER_LETTER);
        return (symbol || isMarked(character)) && UCharacter.hasBinaryProperty(first, UProperty.EMOJI);
    }

    /** Tells whether it is to be in colour even where a font has it as a plain symbol. */
    public static boolean prefersColor(String character) {
        if (character.indexOf(AS_TEXT) >= 0) {
            return false;
        }
        // A skin tone has this property too, and so makes an emoji of the hand before it.
        return isMarked(character)
                || character.indexOf(JOINER) >= 0
                || character
                        .codePoints()
                        .anyMatch(each -> UCharacter.hasBinaryProperty(each, UProperty.EMOJI_PRESENTATION));
    }

    private static boolean isMarked(String character) {
        return character.indexOf(AS_EMOJI) >= 0 || character.indexOf(KEYCAP) >= 0;
    }
}
