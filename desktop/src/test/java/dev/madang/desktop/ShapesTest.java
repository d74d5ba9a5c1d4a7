package dev.madang.desktop;

import static dev.madang.desktop.CanvasFixture.WHITE;
import static dev.madang.math.Colors.BLACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShapesTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    private static final Color HALF_BLACK = BLACK.withAlpha(0.5f);
    private static final List<Vec2> NOTCHED =
            List.of(new Vec2(20, 20), new Vec2(80, 20), new Vec2(80, 80), new Vec2(50, 40), new Vec2(20, 80));

    @Test
    void aBoxCoversExactlyItsPixelsInExactlyItsColour() {
        Picture picture = fixture.draw(canvas -> canvas.fillBox(Color.hex(0x123456), 30, 20, 40, 10));

        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(10, 15, 40, 10));
        assertThat(picture.at(10, 15)).isEqualTo(0x123456);
        assertThat(picture.at(49, 24)).isEqualTo(0x123456);
    }

    @Test
    void eachShapeCoversItsArea() {
        assertArea(Math.PI * 40 * 40, canvas -> canvas.fillCircle(BLACK, 100, 50, 40));
        assertArea(2 * Math.PI * 40 * 6, canvas -> canvas.strokeCircle(BLACK, 6, 100, 50, 40));
        assertArea(Math.PI * 30 * 30, canvas -> canvas.strokeCircle(BLACK, 40, 100, 50, 10));
        assertArea(60 * 80 / 2.0, canvas -> canvas.fillTriangle(BLACK, 10, 10, 70, 10, 10, 90));
        assertArea((50 + 40 + 30) * 4, canvas -> canvas.strokeTriangle(BLACK, 4, 20, 20, 60, 20, 20, 50));
        assertArea(66 * 46 - 54 * 34, canvas -> canvas.strokeBox(BLACK, 6, 100, 50, 60, 40));
        assertArea(100 * 10 + Math.PI * 25, canvas -> canvas.line(BLACK, 10, 20, 20, 100, 80));
        assertArea(
                5 * 40 * 25 * Math.sin(Math.PI / 5),
                canvas -> canvas.translate(100, 50).fillStar(BLACK, 40, 25));
    }

    @Test
    void aStarPointsUp() {
        Picture picture = fixture.draw(canvas -> canvas.translate(100, 50).fillStar(BLACK, 40, 20));

        assertThat(picture.at(100, 85)).isZero();
        assertThat(picture.at(100, 25)).isEqualTo(WHITE);
    }

    @Test
    void aConcavePolygonLeavesItsNotchEmpty() {
        Picture picture = fixture.draw(canvas -> canvas.fillPolygon(BLACK, NOTCHED));

        assertThat(picture.at(50, 60)).isEqualTo(WHITE);
        assertThat(picture.inkArea()).isCloseTo(60 * 60 - 60 * 40 / 2.0, withinPercentage(1));
    }

    @Test
    void edgesAreAntiAliased() {
        Picture halfPixel = fixture.draw(canvas -> canvas.fillBox(BLACK, 50.5f, 50, 20, 20));
        Picture circle = fixture.draw(canvas -> canvas.fillCircle(BLACK, 100, 50, 40));

        assertThat(halfPixel.at(40, 50) & 0xFF).isBetween(120, 135);
        assertThat(Arrays.stream(circle.pixels()).distinct().count()).isGreaterThanOrEqualTo(5);
    }

    @Test
    void aTranslucentShapeNeverBlendsWithItself() {
        List<Vec2> crossing = List.of(new Vec2(20, 20), new Vec2(90, 80), new Vec2(90, 20), new Vec2(20, 80));
        List<Consumer<Canvas>> shapes = List.of(
                canvas -> canvas.path(HALF_BLACK, 12, crossing),
                canvas -> canvas.strokePolygon(HALF_BLACK, 12, NOTCHED),
                canvas -> canvas.translate(100, 50).rotate(17).strokeStar(HALF_BLACK, 14, 30, 12),
                canvas -> canvas.line(HALF_BLACK, 20, -500, -300, 100, 50));

        for (Consumer<Canvas> shape : shapes) {
            int darkest = Arrays.stream(fixture.draw(shape).pixels())
                    .map(pixel -> pixel & 0xFF)
                    .min()
                    .orElseThrow();
            assertThat(darkest).isBetween(126, 129);
        }
    }

    @Test
    void separateShapesBlendInOrder() {
        Picture picture = fixture.draw(canvas -> {
            canvas.fillBox(HALF_BLACK, 50, 50, 20, 20);
            canvas.fillBox(HALF_BLACK, 50, 50, 20, 20);
            canvas.fillBox(Colors.RED, 150, 50, 20, 20);
            canvas.fillBox(Colors.BLUE, 150, 50, 20, 20);
        });

        assertThat(picture.at(50, 50) & 0xFF).isBetween(62, 66);
        assertThat(picture.at(150, 50)).isEqualTo(0x0000FF);
    }

    @Test
    void aNeedleSharpCornerIsCutOff() {
        Picture picture = fixture.draw(canvas -> canvas.strokeTriangle(BLACK, 6, 20, 48, 20, 52, 100, 50));

        assertThat(picture.inkBounds().getMaxX()).isBetween(100.0, 102.0);
    }

    @Test
    void aPointKeepsItsSizeUnderAnyScale() {
        Picture picture = fixture.draw(canvas -> canvas.scale(10).point(BLACK, 3, 4));

        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(28, 38, 4, 4));
    }

    @Test
    void shapesWithNoExtentDrawNothing() {
        Picture picture = fixture.draw(canvas -> {
            canvas.translate(100, 50);
            canvas.fillCircle(BLACK, -5);
            canvas.fillCircle(BLACK, Float.NaN);
            canvas.strokeCircle(BLACK, 0, 20);
            canvas.fillBox(BLACK, 0, 20);
            canvas.strokeBox(BLACK, -1, 20, 20);
            canvas.fillPolygon(BLACK, List.of());
            canvas.strokePolygon(BLACK, 5, List.of(Vec2.ONE, Vec2.ONE));
            canvas.path(BLACK, 5, List.of());
            canvas.text(BLACK, "", 0, 0, 20, Align.LEFT);
            canvas.text(BLACK, " ", 0, 0, 20, Align.LEFT);
            canvas.scale(0).text(BLACK, "Gone", 0, 0, 20, Align.LEFT);
        });

        assertThat(picture.inkArea()).isZero();
    }

    @Test
    void aFrameMayHoldTensOfThousandsOfShapes() {
        Picture picture = fixture.draw(canvas -> {
            for (int y = 0; y < 100; y++) {
                for (int x = 0; x < 200; x++) {
                    canvas.fillBox(BLACK, x + 0.5f, y + 0.5f, 1, 1);
                }
            }
        });

        assertThat(picture.inkArea()).isEqualTo(200 * 100);
    }

    private static void assertArea(double area, Consumer<Canvas> shape) {
        assertThat(fixture.draw(shape).inkArea()).isCloseTo(area, withinPercentage(1));
    }
}
