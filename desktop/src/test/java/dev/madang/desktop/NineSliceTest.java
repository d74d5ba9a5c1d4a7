package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.NineSlice;
import dev.madang.math.Colors;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class NineSliceTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    @TempDir
    Path folder;

    /** Its borders are 2 on the left, 3 on top, 4 on the right and 5 below, and each part has a colour of its own. */
    private Sprite frame() {
        return CanvasFixture.sprite(
                folder.resolve("frame.png"),
                10,
                10,
                (x, y) -> 0xFF000000 | part(x < 2 ? 0 : x < 6 ? 1 : 2, y < 3 ? 0 : y < 5 ? 1 : 2));
    }

    private static int part(int column, int row) {
        return (100 * column) << 16 | (100 * row) << 8;
    }

    private static long count(Picture picture, int color) {
        return Arrays.stream(picture.pixels())
                .filter(pixel -> (pixel & 0xFFFFFF) == color)
                .count();
    }

    @Test
    void theCornersKeepTheirSizeAndTheRestStretches() {
        NineSlice slice = NineSlice.of(frame(), 2, 3, 4, 5).withPixelSize(2);
        Picture picture = fixture.draw(canvas -> canvas.nineSlice(slice, 100, 50, 120, 60));

        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(40, 20, 120, 60));
        assertThat(picture.at(40, 79)).isEqualTo(part(0, 0));
        assertThat(count(picture, part(0, 0))).isEqualTo(4 * 6);
        assertThat(count(picture, part(2, 2))).isEqualTo(8 * 10);
        assertThat(count(picture, part(1, 0))).isEqualTo(108 * 6);
        assertThat(count(picture, part(1, 1))).isEqualTo(108 * 44);
    }

    @Test
    void aBoxThatIsTooSmallShrinksTheBorders() {
        NineSlice slice = NineSlice.of(frame(), 2, 3, 4, 5).withPixelSize(10);
        Picture picture = fixture.draw(canvas -> canvas.nineSlice(slice, 100, 50, 12, 16));

        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(94, 42, 12, 16));
        assertThat(count(picture, part(2, 2))).isEqualTo(8 * 10);
    }

    @Test
    void aTranslucentOneHasNoSeamsBetweenPixels() {
        Sprite black = CanvasFixture.sprite(folder.resolve("black.png"), 9, 9, (x, y) -> 0xFF000000);
        NineSlice slice = NineSlice.of(black, 3).withPixelSize(1.37f);
        Picture picture = fixture.draw(canvas -> {
            canvas.point(Colors.WHITE, 0, 0);
            canvas.nineSlice(Colors.WHITE.withAlpha(0.5f), slice, 100.3f, 50.4f, 77.7f, 33.3f);
        });

        assertThat(Arrays.stream(picture.pixels()).distinct()).hasSize(2);
    }

    @Test
    void bordersThatLeaveNoMiddleAreRefusedByName() {
        NineSlice slice = NineSlice.of(frame(), 5);

        assertThatThrownBy(() -> fixture.draw(canvas -> canvas.nineSlice(slice, 0, 0, 50, 50)))
                .hasMessageContainingAll("frame.png", "no middle", "10x10");
    }
}
