package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.BreakIterator;
import dev.madang.desktop.internal.text.Graphemes;
import dev.madang.desktop.internal.text.Typeface;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrapTest {
    /** Each is what a reader sees as one character. */
    static final List<String> CHARACTERS = List.of(
            "e\u0301\u0323",
            "\u1112\u1161\u11AB",
            "👩\u200D👩\u200D👧\u200D👦",
            "👍🏽",
            "🇰🇷",
            "1\uFE0F\u20E3",
            "\uD83D\uDC26\u200D\uD83D\uDD25",
            "\uD83E\uDEF1\uD83C\uDFFB\u200D\uD83E\uDEF2\uD83C\uDFFF",
            "\u0915\u094D\u0937\u093F",
            "\u0E19\u0E49\u0E33");

    private static final List<String> WORDS = List.of(
            "AVATAR",
            "office",
            "To",
            "a",
            "well-known",
            "(1,200.50)",
            "게임",
            "시작",
            "日本語。",
            "שלום",
            "مرحبا",
            "12",
            "co\u00ADop",
            "x\ty");

    private final Font font = Font.DEFAULT;

    @Test
    void textThatIsGivenItsOwnWidthStaysOnOneLine() {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            String text = sentence(random);
            float size = 0.01f + 60 * random.nextFloat();
            float width = font.measure(text, size).x();

            assertThat(font.wrap(text, size, width)).isEqualTo(text);
        }
    }

    @Test
    void wrappedTextFitsLosesNothingAndWrapsAlikeInTheWidthThatItTook() {
        Random random = new Random(2);
        for (int i = 0; i < 200; i++) {
            String text = sentence(random);
            float size = 8 + random.nextInt(40);
            float width = size * (6 + 10 * random.nextFloat());

            String wrapped = font.wrap(text, size, width);

            float taken = font.measure(wrapped, size).x();
            assertThat(taken).as(wrapped).isLessThanOrEqualTo(width);
            assertThat(visible(wrapped)).isEqualTo(visible(text));
            assertThat(font.wrap(wrapped, size, taken)).isEqualTo(wrapped);
            assertThat(font.wrap(text, size, taken)).isEqualTo(wrapped);
        }
    }

    @ParameterizedTest
    @FieldSource("CHARACTERS")
    void noWidthPartsACharacter(String character) {
        assertThat(font.wrap(character.repeat(3), 10, 0).lines()).containsExactly(character, character, character);
        assertThat(font.wrap(character + " " + character, 10, 0).lines()).containsExactly(character, character);
        for (int width = 1; width < 50; width += 3) {
            assertThat(font.wrap(character.repeat(5), 10, width).replace(character, ""))
                    .isBlank();
        }
    }

    /** In each, a bar marks the last place where a line may end. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "wait for |10\u00A0km",
                "a sum of |$1,200.50",
                "over and/|or",
                "hello |(world)",
                "bonjour |toi !",
                "well |co\u2011op",
                "zero\u200B|width",
                "word |glued-\u2060on",
                "a mother-in-|law",
                "down to |-40",
                "こんにち|は。",
                "ニュースで|ちょ",
                "flags 🇰🇷|🇯🇵",
                "ภาษา|ไทย"
            })
    void aLineEndsOnlyWhereUnicodeAllows(String marked) {
        String text = marked.replace("|", "");

        String wrapped =
                font.wrap(text, 10, Math.nextDown(font.measure(text, 10).x()));

        assertThat(wrapped).isEqualTo(marked.replace(" |", "|").replace('|', '\n'));
    }

    @Test
    void aSoftHyphenShowsOnlyWhereTheLineEnds() {
        assertThat(font.measure("num\u00ADb", 10)).isEqualTo(font.measure("numb", 10));
        assertThat(font.measure("num\u00AD", 10)).isEqualTo(font.measure("num-", 10));
        assertThat(font.wrap("num\u00ADber", 10, font.measure("numbe", 10).x())).isEqualTo("num\u00AD\nber");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\u000B", "\f", "\u0085", "\u2028", "\u2029"})
    void everyMandatoryBreakStartsALine(String lineBreak) {
        assertThat(font.measure("one" + lineBreak + "two", 10)).isEqualTo(font.measure("one\ntwo", 10));
    }

    @Test
    void anIndentStaysBeforeAWordThatMustBeCutAnyway() {
        Font mono = Font.system("Monospaced");

        assertThat(mono.wrap("  abcdefgh", 10, mono.measure("12345", 10).x() + 1))
                .isEqualTo("  abc\ndefgh");
    }

    @Test
    void noLineIsLongerThanWhatIsShown() {
        String text = "word ".repeat(1000).strip();

        String wrapped = font.wrap(text, 1, Float.POSITIVE_INFINITY);

        assertThat(wrapped.lines()).hasSize(3).allMatch(line -> line.length() <= Typeface.MAX_CHARACTERS);
        assertThat(wrapped.replace('\n', ' ')).isEqualTo(text);
    }

    @Test
    void theShortCutForPlainLettersAgreesWithUnicode() {
        BreakIterator reference = BreakIterator.getCharacterInstance();
        for (int code = 0; code < Character.MIN_SURROGATE; code++) {
            String text = "a" + (char) code + (char) code + "가" + (char) code + "\n";
            reference.setText(text);
            BitSet expected = new BitSet();
            for (int at = reference.first(); at != BreakIterator.DONE; at = reference.next()) {
                expected.set(at);
            }
            assertThat(Graphemes.boundaries(text)).isEqualTo(expected);
        }
    }

    private static String sentence(Random random) {
        StringBuilder text = new StringBuilder("Go");
        for (int words = random.nextInt(12); words > 0; words--) {
            List<String> from = random.nextInt(4) == 0 ? CHARACTERS : WORDS;
            text.append(' ').append(from.get(random.nextInt(from.size())));
        }
        return text.toString();
    }

    private static String visible(String text) {
        return text.replaceAll("[\\s\u200E\u200F]", "");
    }
}
