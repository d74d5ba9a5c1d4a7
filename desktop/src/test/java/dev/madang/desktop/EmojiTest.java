package dev.madang.desktop;

import static dev.madang.math.Colors.BLACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.ibm.icu.text.UnicodeSet;
import dev.madang.assets.Assets;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.backend.emoji.SystemEmoji;
import dev.madang.desktop.internal.text.Typeface;
import dev.madang.desktop.internal.ui.Theme;
import dev.madang.math.Colors;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The glyphs of two small fonts fill their em. In pictures.ttf (sbix, as on macOS) and layers.ttf (COLR, as on Windows), 😀
 * is red above blue. The others of layers.ttf each use one feature of COLR 1, and their gradients go from red to blue.
 */
class EmojiTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    @ParameterizedTest
    @ValueSource(
            strings = {"😀", "❤\uFE0F", "👍🏽", "🇰🇷", "1\uFE0F\u20E3", "🏳\uFE0F\u200D🌈", "👩\u200D🚀", "⭐", "☝🏽"})
    void theSystemsEmojiAreInColorAndASequenceIsOnePicture(String emoji) {
        needSystemEmoji();

        Picture picture = fixture.draw(canvas -> canvas.text(BLACK, emoji, 20, 50, 40, Align.LEFT));

        float width = Font.DEFAULT.measure(emoji, 40).x();
        assertThat(colorful(picture)).isGreaterThan(100);
        assertThat(width).isBetween(30f, 60f);
        assertThat(picture.inkBounds().getMinX()).isGreaterThanOrEqualTo(19);
        assertThat(picture.inkBounds().getMaxX()).isLessThanOrEqualTo(21 + width);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 # *", "© ™ ↔", "❤", "☕\uFE0E"})
    void symbolsThatAreTextStayInTheTextsColor(String text) {
        Picture picture = fixture.draw(canvas -> canvas.text(BLACK, text, 20, 50, 40, Align.LEFT));

        assumeTrue(picture.inkArea() > 0 || System.getenv("CI") != null, "No font here has these symbols");
        assertThat(colorful(picture)).isZero();
        assertThat(picture.inkArea()).isPositive();
    }

    /** The JDK counts the emoji font among those that have a symbol, and then finds no outline in it. */
    @Test
    void noEmojiThatTheSystemHasIsBlank() {
        needSystemEmoji();
        for (String emoji : new UnicodeSet("[[:Emoji:]-[:Emoji_Presentation:]]")) {
            if (SystemEmoji.font().shape(emoji) != null) {
                assertThat(Font.DEFAULT.typeface.line(emoji).glyphs())
                        .as(emoji)
                        .anyMatch(placed -> !placed.glyph().at(20, 0).bounds().isEmpty());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "pictures.ttf, 😀, 40, 60, FF0000",
        "pictures.ttf, 😀, 40, 20, 0000FF",
        "layers.ttf, 😀, 40, 60, FF0000",
        "layers.ttf, 😀, 40, 20, 0000FF",
        // Linear, over the middle half.
        "layers.ttf, 😁, 10, 40, FF0000",
        "layers.ttf, 😁, 40, 70, 7C0083",
        "layers.ttf, 😁, 70, 40, 0000FF",
        // Radial, from a tenth of an em to four tenths.
        "layers.ttf, 😂, 40, 40, FF0000",
        "layers.ttf, 😂, 60, 40, 7A0085",
        "layers.ttf, 😂, 5, 5, 0000FF",
        // A sweep from the top, through the left, to the bottom.
        "layers.ttf, 😃, 60, 60, FF0000",
        "layers.ttf, 😃, 20, 59, BF0040",
        "layers.ttf, 😃, 60, 20, 0000FF",
        // A yellow lower half times a cyan left half.
        "layers.ttf, 😄, 20, 20, 00FF00",
        "layers.ttf, 😄, 60, 20, FFFF00",
        "layers.ttf, 😄, 20, 60, 00FFFF",
        // Where the two halves overlap, moved right.
        "layers.ttf, 😅, 60, 20, FF0000",
        "layers.ttf, 😅, 20, 20, FFFFFF",
        "layers.ttf, 😅, 60, 60, FFFFFF",
        // A red lower half, only where a left half is.
        "layers.ttf, 😆, 20, 20, FF0000",
        "layers.ttf, 😆, 60, 20, FFFFFF",
        "layers.ttf, 😆, 20, 60, FFFFFF"
    })
    void eachKindOfColorFontIsPainted(String file, String emoji, int x, int y, String rgb) {
        Picture picture = fixture.draw(canvas -> canvas.setFont(load(file)).text(BLACK, emoji, 10, 39, 80, Align.LEFT));

        int seen = picture.at(10 + x, 10 + y);
        for (int shift = 0; shift < 24; shift += 8) {
            assertThat((seen >> shift) & 0xFF)
                    .as("%06X", seen)
                    .isCloseTo((Integer.parseInt(rgb, 16) >> shift) & 0xFF, within(3));
        }
    }

    @Test
    void anEmojiTakesTheTextsAlphaAndLeavesTheLettersAroundItAlone() {
        Font font = load("layers.ttf");
        float next = 10 + font.measure("H😀", 40).x();

        Picture mixed = fixture.draw(
                canvas -> canvas.setFont(font).text(Colors.GREEN.withAlpha(0.5f), "H😀H", 10, 50, 40, Align.LEFT));
        Picture plain = fixture.draw(canvas -> canvas.text(Colors.GREEN.withAlpha(0.5f), "H", 10, 50, 40, Align.LEFT));

        assertThat(mixed.at((int) next - 20, 70)).isIn(0xFF7F7F, 0xFF8080);
        assertThat(mixed.at(15, 50)).isEqualTo(plain.at(15, 50)).isNotEqualTo(CanvasFixture.WHITE);
        assertThat(mixed.at((int) next + 6, 50)).isEqualTo(plain.at(15, 50));
    }

    @Test
    void anOutlineGoesAroundAnEmojiInTheOutlinesColor() {
        Picture picture = fixture.draw(canvas -> {
            canvas.writer.silhouettes = true;
            canvas.setFont(load("layers.ttf")).text(BLACK, "😀", 10, 39, 80, Align.LEFT);
            canvas.writer.silhouettes = false;
        });

        assertThat(colorful(picture)).isZero();
        assertThat(picture.inkArea()).isCloseTo(80 * 80, within(80.0));
    }

    @Test
    void theCaretStepsOverAWholeEmojiByItsWidth() {
        needSystemEmoji();
        String family = "👩\u200D👩\u200D👧";
        String text = "a" + family + "b";
        float start = Font.DEFAULT.measure("a", 20).x();
        float end = Font.DEFAULT.measure("a" + family, 20).x();

        assertThat(sized(20).caretAt(text, 1 + family.length())).isCloseTo(end, within(0.1f));
        assertThat(sized(20).indexAt(text, start + 0.4f * (end - start))).isEqualTo(1);
        assertThat(sized(20).indexAt(text, start + 0.6f * (end - start))).isEqualTo(1 + family.length());
        String rightToLeft = "שלום" + family + "עולם";
        assertThat(sized(20).caretAt(rightToLeft, 4) - sized(20).caretAt(rightToLeft, 4 + family.length()))
                .isCloseTo(end - start, within(0.1f));
    }

    private static Font load(String name) {
        return Font.load(Assets.beside(EmojiTest.class).file(name));
    }

    private static void needSystemEmoji() {
        assumeTrue(SystemEmoji.font() != null || System.getenv("CI") != null, "No colour emoji font is installed");
    }

    private static long colorful(Picture picture) {
        return Arrays.stream(picture.pixels())
                .filter(pixel -> Math.abs(((pixel >> 16) & 0xFF) - (pixel & 0xFF)) > 30)
                .count();
    }

    private static Theme sized(float size) {
        return new Theme(UiStyle.DEFAULT.withTextSize(size), Typeface.DEFAULT);
    }
}
