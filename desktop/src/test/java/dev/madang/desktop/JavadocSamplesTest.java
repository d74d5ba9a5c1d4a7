package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.app.internal.launch.Clock;
import dev.madang.app.internal.launch.Launcher;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import org.junit.jupiter.api.Test;

class JavadocSamplesTest {
    @Test
    void theScenesHaveWhatTheyDraw() {
        assertThat(afterOneFrame(new JavadocSamples.Cube()).stage3D.list.groups).hasSize(1);
        assertThat(afterOneFrame(new JavadocSamples.Lamp()).stage3D.camera.position())
                .isEqualTo(new Vec3(0, 3, 6));
    }

    @Test
    void theCanvasesHaveWhatTheyDraw() {
        assertThat(afterOneFrame(new JavadocSamples.Arrow()).writer.list.sorted())
                .anyMatch(batch -> batch.text.equals("Score: 3"));
        assertThat(afterOneFrame(new JavadocSamples.Hero()).writer.list.quads.count())
                .isOne();
    }

    @Test
    void aSketchTakesAnArgumentOfItsOwn() {
        JavadocSamples.Counter counter = new JavadocSamples.Counter();
        String[] args = {"--headless", "--ticks", "3", "--step", "5"};

        assertThat(Launcher.execute(counter, args, Clock.SYSTEM, true, counter::play))
                .isZero();
        assertThat(counter.count).isEqualTo(15);
    }

    @Test
    void actionsFollowTheirKeys() {
        JavadocSamples.Jumper jumper = new JavadocSamples.Jumper();
        jumper.stage.button(Key.SPACE, true);
        jumper.stage.button(Key.D, true);
        afterOneFrame(jumper);

        assertThat(jumper.jumps).isOne();
        assertThat(jumper.position).isEqualTo(new Vec2(0.25f, 0));
    }

    @Test
    void theMenuQuitsByItsKeys() {
        JavadocSamples.Options options = new JavadocSamples.Options();
        Stage stage = afterOneFrame(options);
        stage.button(Key.DOWN, true);
        stage.button(Key.ENTER, true);

        assertThat(afterOneFrame(options).quitting).isTrue();
    }

    private static Stage afterOneFrame(Sketch sketch) {
        sketch.stage.beginFrame(new Viewport(800, 600, 1), 0.25);
        sketch.drawFrame();
        sketch.stage.endFrame();
        return sketch.stage;
    }
}
