package dev.madang.desktop;

import static dev.madang.math.Colors.BLACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.assets.Assets;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.backend.awt.AwtFonts;
import dev.madang.desktop.internal.text.Typeface;
import dev.madang.desktop.internal.ui.Theme;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FontTest {
    private static final Path MONO = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf");

    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    /** The JDK's own layout of a whole line is the reference for the order, the joining and the places of glyphs. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "AVA office",
                "안녕 마당",
                "\u1112\u1161\u11AB\u1100\u1173\u11AF",
                "مرحبا بالعالم",
                "שלום (12) ab",
                "ab سلام 34!"
            })
    void aLineLooksAsTheJdkLaysItOut(String text) {
        java.awt.Font system = AwtFonts.system(List.of());
        assumeTrue(system.canDisplayUpTo(text) < 0 || System.getenv("CI") != null, "No font here has this script");
        assertThat(system.canDisplayUpTo(text)).isNegative();
        BufferedImage reference = new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = reference.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.fillRect(0, 0, 200, 100);
        graphics.setColor(Color.BLACK);
        graphics.transform(new AffineTransform(0.1, 0, 0, 0.1, 10, 59));
        graphics.fill(new TextLayout(text, system.deriveFont(250f), graphics.getFontRenderContext()).getOutline(null));
        Picture expected = new Picture(reference);

        Picture drawn = fixture.draw(canvas -> canvas.text(BLACK, text, 10, 50, 25, Align.LEFT));

        double difference = 0;
        int[] wanted = expected.pixels();
        int[] seen = drawn.pixels();
        for (int i = 0; i < seen.length; i++) {
            difference += Math.abs((seen[i] & 0xFF) - (wanted[i] & 0xFF)) / 255.0;
        }
        assertThat(difference).isLessThan(0.15 * expected.inkArea());
    }

    @Test
    void measuringAgreesWithDrawing() {
        Rectangle ink = fixture.draw(canvas -> canvas.text(BLACK, "HH\r\nHHHH", 10, 70, 30, Align.LEFT))
                .inkBounds();

        assertThat(Font.DEFAULT.measure("HH\r\nHHHH", 30).x()).isCloseTo(ink.width + 5f, within(3f));
        assertThat(Font.DEFAULT.measure("HH\r\nHHHH", 30).y()).isCloseTo(78, within(0.01f));
        assertThat(ink.height).isCloseTo(39 + 22, within(2));
    }

    @Test
    void wrappingBreaksBetweenWordsAndOnlyThenInsideOne() {
        Font mono = Font.system("No Such Family", "Monospaced");
        float tenLetters = mono.measure("x".repeat(10), 12).x() + 1;

        assertThat(mono.wrap("one two three\n\nabcdefghijklm", 12, tenLetters))
                .isEqualTo("one two\nthree\n\nabcdefghij\nklm");
        assertThat(mono.wrap("ab", 12, 0)).isEqualTo("a\nb");
    }

    @Test
    void aWrappedLineKeepsItsParagraphsDirection() {
        String last = "Java שלום";

        String wrapped = Font.DEFAULT.wrap(
                "שלוםשלום " + last, 10, Font.DEFAULT.measure(last, 10).x() + 1);

        String second = wrapped.lines().toList().get(1);
        assertThat(second).endsWith(last);
        assertThat(sized(10).caretAt(second, second.length())).isCloseTo(0, within(0.01f));
        assertThat(Font.DEFAULT.measure(second, 10).x())
                .isCloseTo(Font.DEFAULT.measure(last, 10).x(), within(0.01f));
    }

    @Test
    void aSuppliedFontIsUsedAndTheSystemFillsItsGaps() {
        assumeTrue(Files.exists(MONO) || System.getenv("CI") != null, "DejaVu Sans Mono is not installed");
        Font mono =
                Font.load(Assets.in(MONO.getParent()).file(MONO.getFileName().toString()));

        assertThat(mono.measure("iii", 10)).isEqualTo(mono.measure("WWW", 10));
        assertThat(fixture.draw(canvas -> canvas.setFont(mono).text(BLACK, "마당", 9, 50, 30, Align.LEFT))
                        .pixels())
                .isEqualTo(fixture.draw(canvas -> canvas.text(BLACK, "마당", 9, 50, 30, Align.LEFT))
                        .pixels());
        assertThat(fixture.draw(canvas -> canvas.setFont(mono.bold()).text(BLACK, "H", 9, 50, 30, Align.LEFT))
                        .inkArea())
                .isGreaterThan(fixture.draw(canvas -> canvas.setFont(mono).text(BLACK, "H", 9, 50, 30, Align.LEFT))
                        .inkArea());
    }

    @Test
    void aDamagedFontNamesItself(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("title.ttf"), "not a font");

        assertThatThrownBy(() -> Font.load(Assets.in(folder).file("title.ttf")).measure("a", 1))
                .hasMessageStartingWith("title.ttf: it is not a TrueType or OpenType font");
    }

    private static Theme sized(float size) {
        return new Theme(UiStyle.DEFAULT.withTextSize(size), Typeface.DEFAULT);
    }
}
