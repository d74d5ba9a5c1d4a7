package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.graphics.PixelTexture;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlendTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    @ParameterizedTest
    @CsvSource({"NORMAL, 0x6600FF", "ADD, 0xCC66FF", "MULTIPLY, 0x290066", "SCREEN, 0xA366FF", "ERASE, 0"})
    void aModeMixesShapesAndSpritesUntilItIsPopped(Blend blend, int mixed) {
        Color color = Color.hex(0x6600FF);
        PixelTexture white = new PixelTexture(1, 1);
        white.fill(Colors.WHITE);
        fixture.camera().setBackground(Color.hex(0x666666));
        Picture picture = fixture.draw(canvas -> {
            canvas.fillBox(color, 10, 50, 10, 10);
            canvas.push().setBlend(blend);
            canvas.fillBox(color, 30, 50, 10, 10);
            canvas.sprite(color, white.sprite(), 50, 50, 10, 10);
            canvas.sprite(color.withAlpha(0), white.sprite(), 70, 50, 10, 10);
            canvas.pop();
            canvas.sprite(color, white.sprite(), 90, 50, 10, 10);
        });

        assertThat(List.of(picture.at(30, 50), picture.at(50, 50))).containsOnly(mixed);
        assertThat(picture.at(70, 50)).isEqualTo(0x666666);
        assertThat(List.of(picture.at(10, 50), picture.at(90, 50))).containsOnly(0x6600FF);
    }
}
