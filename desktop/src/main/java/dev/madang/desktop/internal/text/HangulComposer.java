package dev.madang.desktop.internal.text;

import java.util.List;

/** Builds Korean syllables from letters typed on the two-set layout, in which a consonant may start or end one. */
public final class HangulComposer {
    // These three are in the order by which Unicode numbers the syllables.
    private static final String INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    private static final String VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
    private static final String FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

    /** Two letters, and the one that they make. */
    private static final List<String> PAIRS = List.of(
            "ㅗㅏㅘ", "ㅗㅐㅙ", "ㅗㅣㅚ", "ㅜㅓㅝ", "ㅜㅔㅞ", "ㅜㅣㅟ", "ㅡㅣㅢ", "ㄱㅅㄳ", "ㄴㅈㄵ", "ㄴㅎㄶ", "ㄹㄱㄺ", "ㄹㅁㄻ", "ㄹㅂㄼ", "ㄹㅅㄽ", "ㄹㅌㄾ",
            "ㄹㅍㄿ", "ㄹㅎㅀ", "ㅂㅅㅄ");

    /** The letters of the unfinished syllable, as they were typed. */
    private String typed = "";

    /** Takes any character, and returns the text that this finishes. */
    public String add(char letter) {
        String before = typed;
        if (!isVowel(letter) && INITIALS.indexOf(letter) < 0) {
            return finish() + letter;
        }
        if (!syllable(before + letter).isEmpty()) {
            typed = before + letter;
            return "";
        }
        // A vowel takes the consonant before it away from the last syllable.
        int kept = before.length() - (isVowel(letter) && !isVowel(before.charAt(before.length() - 1)) ? 1 : 0);
        typed = before.substring(kept) + letter;
        return syllable(before.substring(0, kept));
    }

    /** Takes back the last letter of the unfinished syllable, and returns whether there was one. */
    public boolean removeLast() {
        boolean any = !typed.isEmpty();
        typed = any ? typed.substring(0, typed.length() - 1) : "";
        return any;
    }

    public String unfinished() {
        return syllable(typed);
    }

    /** Returns the unfinished syllable, and starts afresh. */
    public String finish() {
        String last = unfinished();
        typed = "";
        return last;
    }

    /** Returns the one character that some letters make, or nothing if they make none. */
    private static String syllable(String letters) {
        if (letters.length() < 2 || isVowel(letters.charAt(0))) {
            return joined(letters);
        }
        int vowelEnd = 1;
        while (vowelEnd < letters.length() && isVowel(letters.charAt(vowelEnd))) {
            vowelEnd++;
        }
        int vowel = indexIn(VOWELS, letters.substring(1, vowelEnd));
        int last = indexIn(FINALS, letters.substring(vowelEnd));
        if (vowel < 0 || (last < 0 && vowelEnd < letters.length())) {
            return "";
        }
        int start = INITIALS.indexOf(letters.charAt(0)) * VOWELS.length() + vowel;
        return String.valueOf((char) ('가' + start * (FINALS.length() + 1) + last + 1));
    }

    private static int indexIn(String alphabet, String letters) {
        String one = joined(letters);
        return one.isEmpty() ? -1 : alphabet.indexOf(one);
    }

    private static String joined(String letters) {
        if (letters.length() < 2) {
            return letters;
        }
        return PAIRS.stream()
                .filter(pair -> pair.substring(0, 2).equals(letters))
                .map(pair -> pair.substring(2))
                .findFirst()
                .orElse("");
    }

    private static boolean isVowel(char letter) {
        return VOWELS.indexOf(letter) >= 0;
    }
}
