package dev.madang.desktop;

import static dev.madang.math.Colors.BLACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.stage.StageDisplay;
import dev.madang.math.Vec2;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MultisamplingTest {
    private final Stage stage = new Stage(getClass(), new Presentation.Constructors());

    @Test
    void samplesTakeNoMemoryUntilAFrameHasAnEdge() {
        try (StageDisplay display = CanvasFixture.open(spec -> new StageDisplay(stage, spec))) {
            draw(display, canvas -> canvas.text(BLACK, "Hi", 0, 0, 1, Align.CENTER));
            assertThat(multisampledBuffers()).isZero();

            draw(display, canvas -> canvas.fillCircle(BLACK, 0.8f));
            assertThat(multisampledBuffers()).isEqualTo(2);
        }
    }

    @Test
    void itCanBeTurnedOffAndOnWhileTheGameRuns() {
        try (StageDisplay display = CanvasFixture.open(spec -> new StageDisplay(stage, spec))) {
            Consumer<Canvas> crossing = canvas -> canvas.path(
                    BLACK.withAlpha(0.5f), 0.2f, List.of(new Vec2(-1, -0.7f), new Vec2(1, 0.6f), new Vec2(-1, -0.6f)));
            assertThat(shades(draw(display, crossing))).isGreaterThan(2);

            stage.settings.setMultisampling(1);
            assertThat(shades(draw(display, crossing))).isEqualTo(2);
            assertThat(multisampledBuffers()).isZero();

            stage.settings.setMultisampling(16);
            assertThat(shades(draw(display, crossing))).isGreaterThan(2);
        }
    }

    @Test
    void aDenseFrameHasFewerSamplesUnlessTheGameChooses() {
        Viewport dense = new Viewport(3840, 2160, 2);

        assertThat(stage.options.samplesFor(new Viewport(1920, 1080, 1))).isEqualTo(8);
        assertThat(stage.options.samplesFor(dense)).isEqualTo(4);
        stage.settings.setMultisampling(8);
        assertThat(stage.options.samplesFor(dense)).isEqualTo(8);
        assertThatThrownBy(() -> stage.settings.setMultisampling(0)).hasMessageContaining("or 1 for none");
        assertThatThrownBy(() -> stage.settings.setMultisampling(3)).hasMessageContaining("not 3");
    }

    private Picture draw(StageDisplay display, Consumer<Canvas> drawing) {
        stage.beginFrame(display.viewport(), 0);
        drawing.accept(stage.canvas);
        stage.endFrame();
        return Picture.of(display.image());
    }

    private static long shades(Picture picture) {
        return Arrays.stream(picture.pixels()).distinct().count();
    }

    private static long multisampledBuffers() {
        return IntStream.range(1, 100)
                .filter(name -> glIsRenderbuffer(name))
                .filter(name -> {
                    glBindRenderbuffer(GL_RENDERBUFFER, name);
                    return glGetRenderbufferParameteri(GL_RENDERBUFFER, GL_RENDERBUFFER_SAMPLES) > 0;
                })
                .count();
    }
}
