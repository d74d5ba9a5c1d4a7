package dev.madang.desktop;

import static dev.madang.math.Colors.BLACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.awt.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TextTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    @Test
    void alignmentPutsAnEndOrTheMiddleAtThePoint() {
        assertThat(bounds(Align.LEFT).getMinX()).isCloseTo(101, within(3.0));
        assertThat(bounds(Align.CENTER).getCenterX()).isCloseTo(100, within(2.0));
        assertThat(bounds(Align.RIGHT).getMaxX()).isCloseTo(99, within(3.0));
        assertThat(bounds(Align.LEFT).getCenterY()).isCloseTo(50, within(1.5));
        assertThat(bounds(Align.LEFT).height).isBetween(19, 24);
    }

    @Test
    void aTabIsAWideSpace() {
        assertThat(Font.DEFAULT.measure("H\tH", 10).x()
                        - Font.DEFAULT.measure("HH", 10).x())
                .isCloseTo(10, within(0.5f));
        assertThat(Font.DEFAULT.wrap("HH\tHH", 10, 35)).isEqualTo("HH\nHH");
    }

    @Test
    void textThatIsNowhereIsNotDrawn() {
        assertThat(fixture.draw(canvas -> canvas.text(BLACK, "H", Float.NaN, 50, 30, Align.LEFT))
                        .inkArea())
                .isZero();
    }

    @Test
    void textIsTheRightWayUp() {
        Picture picture = fixture.draw(canvas -> canvas.text(BLACK, "L", 100, 50, 80, Align.CENTER));
        Rectangle letter = picture.inkBounds();

        assertThat(picture.at(letter.x + letter.width - 3, letter.y + 2)).isZero();
        assertThat(picture.at(letter.x + letter.width - 3, letter.y + letter.height - 3))
                .isEqualTo(CanvasFixture.WHITE);
    }

    @Test
    void textIsAsSharpWhenZoomedAndBetweenPixels() {
        Picture plain = fixture.draw(canvas -> canvas.text(BLACK, "Sharp", 20, 50, 40, Align.LEFT));
        fixture.camera().setCenter(Vec2.ZERO).setHeight(1);
        Picture zoomed = fixture.draw(canvas -> canvas.text(BLACK, "Sharp", -0.797f, 0.001f, 0.4f, Align.LEFT));

        assertThat(plain.inkArea()).isGreaterThan(100);
        assertThat(zoomed.pixels()).isEqualTo(plain.pixels());
    }

    @Test
    void textTurnsWithTheCanvas() {
        Rectangle turned = fixture.draw(
                        canvas -> canvas.translate(100, 50).rotate(90).text(BLACK, "HHH", 0, 0, 30, Align.CENTER))
                .inkBounds();

        assertThat(turned.height).isCloseTo(bounds(Align.CENTER).width, within(2));
    }

    @Test
    void aFrameWithMoreTextThanTheAtlasHoldsIsStillRight() {
        Picture alone = fixture.draw(canvas -> {
            canvas.text(BLACK, "First", 10, 70, 30, Align.LEFT);
            canvas.text(BLACK, "Last", 10, 30, 30, Align.LEFT);
        });
        Picture crowded = fixture.draw(canvas -> {
            canvas.text(BLACK, "First", 10, 70, 30, Align.LEFT);
            for (int i = 0; i < 40; i++) {
                canvas.text(BLACK.withAlpha(0), "Unseen", 100, 50, 500 + i, Align.CENTER);
            }
            canvas.text(BLACK, "Last", 10, 30, 30, Align.LEFT);
        });

        assertThat(crowded.pixels()).isEqualTo(alone.pixels());
    }

    @Test
    void aLineWiderThanTheAtlasKeepsItsSizeAndItsEnd() {
        Rectangle end = fixture.draw(canvas -> canvas.text(BLACK, "H".repeat(400), 100, 50, 30, Align.RIGHT))
                .inkBounds();

        assertThat(end.getMaxX()).isCloseTo(99, within(4.0));
        assertThat(end.height).isBetween(19, 28);
    }

    @Test
    void aLaterShapeCoversText() {
        Picture picture = fixture.draw(canvas -> {
            canvas.text(BLACK, "Hidden", 100, 50, 30, Align.CENTER);
            canvas.fillBox(Colors.WHITE, 100, 50, 200, 100);
        });

        assertThat(picture.inkArea()).isZero();
    }

    private static Rectangle bounds(Align align) {
        return fixture.draw(canvas -> canvas.text(BLACK, "HHH", 100, 50, 30, align))
                .inkBounds();
    }
}
