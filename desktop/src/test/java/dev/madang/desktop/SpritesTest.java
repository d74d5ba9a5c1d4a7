package dev.madang.desktop;

import static dev.madang.desktop.CanvasFixture.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.Assets;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpritesTest {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;
    private static final int OPAQUE = 0xFF000000;

    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    @TempDir
    Path folder;

    /** Red and green above blue and black, each 8 pixels square. */
    private Sprite quarters() {
        int[] colors = {RED, GREEN, BLUE, 0};
        return CanvasFixture.sprite(
                folder.resolve("quarters.png"), 16, 16, (x, y) -> OPAQUE | colors[y / 8 * 2 + x / 8]);
    }

    private Sprite plain(int rgb) {
        return CanvasFixture.sprite(folder.resolve(rgb + ".png"), 2, 2, (x, y) -> OPAQUE | rgb);
    }

    private static List<Integer> corners(Picture picture) {
        return List.of(picture.at(85, 65), picture.at(115, 65), picture.at(85, 35), picture.at(115, 35));
    }

    @Test
    void aSpriteIsUprightAndFillsItsBox() {
        Picture picture = fixture.draw(canvas -> canvas.sprite(quarters(), 100, 50, 60, 40));

        assertThat(corners(picture)).containsExactly(RED, GREEN, BLUE, 0);
        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(70, 30, 60, 40));
    }

    @ParameterizedTest
    @CsvSource({"0.7", "33", "90", "-141.3", "1000"})
    void itsOwnAngleTurnsItAsTheCanvasWould(float degrees) {
        Sprite sprite = plain(0);
        Picture own = fixture.draw(canvas -> canvas.scale(2, 1).sprite(Colors.WHITE, sprite, 50, 50, 70, 30, degrees));
        Picture turned = fixture.draw(
                canvas -> canvas.scale(2, 1).translate(50, 50).rotate(degrees).sprite(sprite, 0, 0, 70, 30));

        int[] expected = turned.pixels();
        int[] actual = own.pixels();
        assertThat(IntStream.range(0, actual.length).filter(i -> actual[i] != expected[i]))
                .hasSizeLessThan(5);
        assertThat(own.inkArea()).isCloseTo(2 * 70 * 30, within(20.0));
    }

    @Test
    void itFlipsAndTurns() {
        Sprite sprite = quarters();

        assertThat(corners(fixture.draw(canvas -> canvas.sprite(sprite, 100, 50, -60, 60))))
                .containsExactly(GREEN, RED, 0, BLUE);
        assertThat(corners(fixture.draw(canvas -> canvas.sprite(sprite, 100, 50, 60, -60))))
                .containsExactly(BLUE, 0, RED, GREEN);
        assertThat(corners(fixture.draw(
                        canvas -> canvas.translate(100, 50).rotate(90).sprite(sprite, 0, 0, 60, 60))))
                .containsExactly(GREEN, 0, RED, BLUE);
    }

    @Test
    void aTurnedSpriteHasSmoothEdges() {
        Picture picture =
                fixture.draw(canvas -> canvas.translate(100, 50).rotate(20).sprite(plain(0), 0, 0, 50, 50));

        assertThat(IntStream.of(picture.pixels()).distinct().count()).isGreaterThan(3);
        assertThat(picture.inkArea()).isCloseTo(2500, within(5.0));
    }

    @Test
    void aTintMultipliesColourAndAlpha() {
        Color tint = new Color(1, 0.2f, 0, 0.6f);

        int seen = fixture.draw(canvas -> canvas.sprite(tint, plain(WHITE), 100, 50, 20, 20))
                .at(100, 50);

        // 0.6 of the tint over 0.4 of white.
        assertThat(seen >> 16).isEqualTo(255);
        assertThat(seen >> 8 & 0xFF).isCloseTo(133, within(1));
        assertThat(seen & 0xFF).isCloseTo(102, within(1));
    }

    @Test
    void theColourOfClearPixelsNeverShows() {
        Sprite dot =
                CanvasFixture.sprite(folder.resolve("dot.png"), 8, 8, (x, y) -> x == 4 && y == 4 ? OPAQUE | WHITE : 0);

        assertThat(fixture.draw(canvas -> canvas.sprite(dot, 100, 50, 77, 77)).pixels())
                .containsOnly(OPAQUE | WHITE);
    }

    @Test
    void aCellShowsNothingOfItsNeighboursAtAnyScale() {
        Sprite green = quarters().sheet(8, 8).get(1);

        for (float size : new float[] {1.5f, 3, 5.3f, 8, 41.7f}) {
            assertThat(fixture.draw(canvas -> canvas.sprite(green, 100.3f, 50.2f, size, size))
                            .pixels())
                    .containsOnly(OPAQUE | WHITE, OPAQUE | GREEN);
        }
    }

    @Test
    void norDoesARegionThatLiesOffTheGridOfTheMipmaps() {
        Sprite green = CanvasFixture.sprite(
                        folder.resolve("off.png"),
                        64,
                        64,
                        (x, y) -> OPAQUE | (x >= 7 && x < 30 && y >= 13 && y < 43 ? GREEN : RED))
                .region(7, 13, 23, 30);

        for (float size : new float[] {1.5f, 3, 5.3f, 8, 17}) {
            assertThat(fixture.draw(canvas -> canvas.sprite(green, 100.3f, 50.2f, size, size))
                            .pixels())
                    .containsOnly(OPAQUE | WHITE, OPAQUE | GREEN);
        }
    }

    @Test
    void aShrunkSpriteAveragesItsPixels() {
        Sprite stripes =
                CanvasFixture.sprite(folder.resolve("s.png"), 256, 256, (x, y) -> OPAQUE | (x % 4 == 0 ? WHITE : 0));

        assertThat(fixture.draw(canvas -> canvas.sprite(stripes, 100, 50, 16, 16))
                                .at(100, 50)
                        & 0xFF)
                .isCloseTo(64, within(2));
    }

    @Test
    void pixelArtIsEnlargedByAWholeNumberOnWholePixels() {
        Sprite checks =
                CanvasFixture.sprite(folder.resolve("c.png"), 4, 4, (x, y) -> OPAQUE | ((x + y) % 2 == 0 ? 0 : RED));
        fixture.camera().setPixelExact(4).setHeight(7.7f).setCenter(new Vec2(0.013f, 0.041f));

        Picture picture = fixture.draw(canvas -> canvas.sprite(checks, 0.31f, 0.17f, 1, 1));

        assertThat(picture.inkBounds().getSize()).isEqualTo(new Dimension(12, 12));
        assertThat(IntStream.of(picture.pixels()).filter(pixel -> pixel == OPAQUE))
                .hasSize(8 * 9);
        assertThat(picture.pixels()).containsOnly(OPAQUE, OPAQUE | RED, OPAQUE | WHITE);
    }

    @Test
    void aHigherOrderCoversALowerOneAndEqualOnesKeepTheirTurn() {
        Picture picture = fixture.draw(canvas -> {
            canvas.setOrder(2).sprite(plain(RED), 50, 50, 20, 20);
            canvas.setOrder(-0f).fillBox(Colors.BLACK, 100, 50, 200, 100);
            canvas.setOrder(0).sprite(plain(GREEN), 100, 50, 120, 20);
            canvas.setOrder(-0f).sprite(plain(BLUE), 150, 50, 20, 20);
            canvas.setOrder(-1).sprite(plain(RED), 100, 50, 200, 100);
        });

        assertThat(List.of(picture.at(50, 50), picture.at(100, 50), picture.at(150, 50), picture.at(5, 5)))
                .containsExactly(RED, GREEN, BLUE, 0);
    }

    @Test
    void manyImagesAndMoreSpritesThanOneCallTakesKeepTheirPlaces() {
        List<Sprite> greys =
                IntStream.range(0, 11).mapToObj(i -> plain(i * 0x101010)).toList();

        for (int run : new int[] {1, 1500, 15_000}) {
            Picture picture = fixture.draw(canvas -> {
                for (int i = 0; i < 20_000; i++) {
                    int row = i / 200;
                    canvas.sprite(greys.get(i / run % 11), i % 200 + 0.5f, row + 0.5f, 1, 1);
                }
            });

            assertThat(IntStream.range(0, 20_000))
                    .allMatch(i -> picture.at(i % 200, i / 200) == i / run % 11 * 0x101010);
        }
    }

    @Test
    void aClipConfinesUntilItsPop() {
        Picture picture = fixture.draw(canvas -> {
            canvas.push().clip(50, 50, 40, 40).clip(70, 50, 40, 20).sprite(plain(0), 100, 50, 200, 100);
            canvas.pop();
            canvas.sprite(plain(0), 150, 50, 10, 10);
        });

        assertThat(picture.inkArea()).isEqualTo(20 * 20 + 10 * 10);
        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(50, 40, 105, 20));
    }

    @Test
    void aClipIsExactInAMultisampledFrame() {
        Picture picture = fixture.draw(canvas -> {
            canvas.push().clip(50, 50, 40, 20).sprite(plain(0), 100, 50, 200, 100);
            canvas.pop();
            canvas.push().clip(150, 50, 40, 20).fillCircle(Colors.BLACK, 150, 50, 45);
            canvas.pop();
            canvas.clip(100, 80, 0, 10).fillCircle(Colors.BLACK, 100, 80, 15);
        });

        assertThat(picture.inkArea()).isEqualTo(2 * 40 * 20);
        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(30, 40, 140, 20));
    }

    @Test
    void aChangedFileShowsAfterAReload() {
        Path file = folder.resolve("live.png");
        CanvasFixture.sprite(file, 1, 1, (x, y) -> OPAQUE | RED);
        Assets assets = Assets.in(folder);
        Sprite live = Sprite.load(assets.file("live.png"));
        assertThat(fixture.draw(canvas -> canvas.sprite(live, 100, 50, 60, 60)).at(100, 50))
                .isEqualTo(RED);

        CanvasFixture.sprite(file, 16, 16, (x, y) -> OPAQUE | (x < 8 ? GREEN : BLUE));
        assets.reloadChanged();

        assertThat(corners(fixture.draw(canvas -> canvas.sprite(live, 100, 50, 60, 60))))
                .containsExactly(GREEN, BLUE, GREEN, BLUE);
    }

    @ParameterizedTest
    @CsvSource({"16, 8", "8, 16", "8, 8", "12, 12", "4, 4"})
    void aSheetThatShrinksLosesOnlyTheCellsThatAreGone(int width, int height) {
        Path file = folder.resolve("shrinking.png");
        CanvasFixture.sprite(file, 16, 16, (x, y) -> OPAQUE | RED);
        Assets assets = Assets.in(folder);
        Sprite whole = Sprite.load(assets.file("shrinking.png"));
        List<Sprite> sheet = whole.sheet(8, 8);
        Sprite corner = whole.region(8, 8, 8, 8);
        Flipbook walk = Flipbook.of(sheet.subList(2, 4), 1, 0, 1);
        Consumer<Canvas> row = canvas -> {
            canvas.sprite(sheet.get(0), 20, 50, 10, 10);
            canvas.sprite(corner, 60, 50, 10, 10);
            canvas.sprite(walk.once(9), 100, 50, 10, 10);
        };

        CanvasFixture.sprite(file, width, height, (x, y) -> OPAQUE | GREEN);
        assets.reloadChanged();
        Picture shrunk = fixture.draw(row);
        assets.releaseAll();

        assertThat(shrunk.at(20, 50)).isEqualTo(width < 8 ? WHITE : GREEN);
        assertThat(fixture.draw(row).inkArea()).isEqualTo(width < 8 ? 0 : 100);
        assertThat(sheet).hasSize(4);
        CanvasFixture.sprite(file, 16, 16, (x, y) -> OPAQUE | BLUE);
        assets.reloadChanged();
        assertThat(fixture.draw(row).at(60, 50)).isEqualTo(BLUE);
        assertThat(fixture.draw(row).at(100, 50)).isEqualTo(BLUE);
    }

    @Test
    void aRegionOutsideItsImageNamesTheFile() {
        Sprite outside = quarters().region(10, 0, 8, 8);

        assertThatThrownBy(() -> fixture.draw(canvas -> canvas.sprite(outside, 0, 0, 1, 1)))
                .hasMessageContainingAll("quarters.png", "8x8 at (10, 0)", "16x16");
        assertThatThrownBy(() -> quarters().sheet(8, 8).get(4)).hasMessageContainingAll("quarters.png", "4 cells");
    }

    @Test
    void aFlipbookLoopsOrStops() {
        List<Sprite> sheet = quarters().sheet(8, 8);
        Flipbook walk = Flipbook.of(sheet, 10, 3, 0, 2);

        assertThat(List.of(walk.looping(0), walk.looping(0.15f), walk.looping(0.35f), walk.once(0.35f)))
                .containsExactly(sheet.get(3), sheet.get(0), sheet.get(3), sheet.get(2));
    }

    @Test
    void dragStopsAParticleThatIsASprite() {
        Particles puff = new Particles()
                .setSprite(quarters().sheet(8, 8).get(1))
                .setColor(Colors.WHITE, Colors.WHITE)
                .setSize(8, 8)
                .setLife(10, 10)
                .setSpeed(100, 100)
                .setDirection(0, 0)
                .setDrag(2);
        puff.emit(new Vec2(20, 50), 1);

        Picture trail = fixture.draw(canvas -> {
            for (int step = 0; step < 500; step++) {
                puff.update(canvas, 0.01f);
            }
        });

        // It goes as far as its speed divided by the drag.
        assertThat(trail.at(71, 50)).isEqualTo(GREEN);
        assertThat(trail.at(76, 50)).isEqualTo(WHITE);
    }

    @Test
    void particlesFlyFallAndDie() {
        Particles sparks = new Particles()
                .setColor(Colors.BLACK, Colors.BLACK)
                .setSize(4, 4)
                .setLife(1, 1)
                .setSpeed(100, 100)
                .setDirection(0, 0)
                .setGravity(new Vec2(0, -80));
        sparks.emit(new Vec2(20, 80), 3);

        Rectangle half = null;
        for (int frame = 0; frame < 10; frame++) {
            half = fixture.draw(canvas -> sparks.update(canvas, 0.05f)).inkBounds();
        }

        assertThat(half.getCenterX()).isCloseTo(70, within(1.0));
        assertThat(half.getCenterY()).isCloseTo(70, within(1.5));
        assertThat(fixture.draw(canvas -> sparks.update(canvas, 0.6f)).inkArea())
                .isZero();
        sparks.emit(Vec2.ZERO, Integer.MAX_VALUE);
        sparks.emit(Vec2.ZERO, 5);
        assertThat(sparks.count()).isEqualTo(Particles.MAX_COUNT);
    }
}
