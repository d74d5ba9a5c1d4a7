package dev.madang.desktop;

import static dev.madang.desktop.CanvasFixture.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.graphics.PixelTexture;
import dev.madang.desktop.graphics.RenderTexture;
import dev.madang.desktop.internal.draw.TextureQueue;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TexturesTest {
    private static final Color CLEAR = Colors.BLACK.withAlpha(0);

    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    private final RenderTexture marks = new RenderTexture(200, 100);

    private static Picture show(Sprite sprite) {
        return fixture.draw(canvas -> canvas.sprite(sprite, 100, 50, 200, 100));
    }

    private static Consumer<Canvas> dotAt(float x) {
        return canvas -> canvas.fillBox(Colors.BLACK, x, 21, 2, 2);
    }

    @Test
    void writtenPixelsShowFromTheTopLeftAndFollowChanges() {
        PixelTexture pixels = new PixelTexture(20, 10).setPixelated(true);
        pixels.set(0, 0, Colors.BLACK);
        assertThat(show(pixels.sprite()).inkBounds()).isEqualTo(new Rectangle(0, 90, 10, 10));

        pixels.set(0, 0, CLEAR);
        pixels.set(19, 9, Color.hex(0xFF0000).withAlpha(0.6f));
        Picture picture = show(pixels.sprite());
        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(190, 0, 10, 10));
        assertThat(picture.at(195, 5)).isEqualTo(0xFF6666);
        assertThat(pixels.get(19, 9)).isEqualTo(Color.hex(0xFF0000).withAlpha(0.6f));
        assertThatThrownBy(() -> pixels.set(20, 0, CLEAR)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aTextureShowsWhatTheWindowWouldHave() {
        PixelTexture pixels = new PixelTexture(2, 2).setPixelated(true);
        pixels.set(0, 0, Colors.GOLD);
        Consumer<Canvas> drawing = canvas -> {
            canvas.text(Colors.BLACK, "Up", 10, 70, 30, Align.LEFT);
            canvas.sprite(pixels.sprite(), 150, 70, 20, 20);
            canvas.clip(100, 15, 40, 10).fillBox(Colors.TEAL, 100, 20, 80, 40);
        };
        fixture.draw(canvas -> marks.redraw(canvas, Colors.WHITE, drawing));

        assertThat(show(marks.sprite()).pixels())
                .isEqualTo(fixture.draw(drawing).pixels());
    }

    @Test
    void marksFromFramesThatWereNeverShownAreKeptUntilErasedOrRedrawn() {
        for (int frame = 0; frame < 50; frame++) {
            Consumer<Canvas> dot = dotAt(1 + 2 * frame);
            fixture.skip(canvas -> marks.draw(canvas, dot));
        }
        assertThat(show(marks.sprite()).inkArea()).isEqualTo(200);

        fixture.skip(canvas -> marks.draw(canvas, inner -> dotAt(1).accept(inner.setBlend(Blend.ERASE))));
        assertThat(show(marks.sprite()).inkBounds()).isEqualTo(new Rectangle(2, 20, 98, 2));

        fixture.skip(canvas -> marks.redraw(canvas, CLEAR, dotAt(151)));
        assertThat(show(marks.sprite()).inkBounds()).isEqualTo(new Rectangle(150, 20, 2, 2));
    }

    @Test
    void aTextureThatIsRedrawnInEachUnseenFrameIsRasterisedOnce() {
        StageFixture window = new StageFixture();
        window.show(() -> marks.redraw(window.stage.canvas, CLEAR, dotAt(1)));
        window.frames(10);
        List<TextureQueue.Job> jobs = new ArrayList<>();
        window.stage.writer.textures.drain(jobs::add);

        assertThat(jobs).hasSize(1);
    }

    @Test
    void whatWasCopiedFromATextureOutlastsItsChange() {
        RenderTexture stamp = new RenderTexture(200, 100);
        PixelTexture pixel = new PixelTexture(1, 1);
        fixture.skip(canvas -> {
            stamp.redraw(canvas, CLEAR, dotAt(11));
            marks.draw(canvas, inner -> inner.sprite(stamp.sprite(), 100, 50, 200, 100));
            stamp.redraw(canvas, CLEAR, dotAt(51));
            pixel.fill(Colors.BLACK);
            marks.draw(canvas, inner -> inner.sprite(pixel.sprite(), 91, 21, 2, 2));
        });
        fixture.skip(canvas -> pixel.fill(CLEAR));
        Picture picture = show(marks.sprite());

        assertThat(List.of(picture.at(11, 21), picture.at(51, 21), picture.at(91, 21)))
                .containsExactly(0, WHITE, 0);
    }

    @Test
    void aTextureIsNotDrawnIntoItself() {
        assertThatThrownBy(() ->
                        fixture.skip(canvas -> marks.draw(canvas, inner -> inner.sprite(marks.sprite(), 0, 0, 1, 1))))
                .hasMessageContaining("into itself");
        assertThatThrownBy(() -> new RenderTexture(0, 5)).hasMessageContaining("from 1 to 8192");
    }
}
