package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.app.internal.launch.Clock;
import dev.madang.app.internal.launch.Launcher;
import dev.madang.app.internal.launch.Run;
import dev.madang.desktop.internal.backend.WindowSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class Game2DTest {
    private static final class Doodle extends Game2D {
        final List<Float> times = new ArrayList<>();
        final List<Float> steps = new ArrayList<>();

        @Override
        protected void update(Canvas canvas) {
            times.add(time());
            steps.add(deltaTime());
        }
    }

    private final Doodle sketch = new Doodle();

    @Test
    void headlessTicksAreFramesOfASixtiethOfASecond() {
        assertThat(execute("--headless --ticks 120", sketch::play)).isZero();

        assertThat(sketch.steps).hasSize(120).containsOnly(1 / 60f);
        assertThat(sketch.times).startsWith(1 / 60f).endsWith(2f);
    }

    @Test
    void flagsThatNeedPlayersAreRefused() {
        assertThat(execute("--headless --bots 2", sketch::play)).isEqualTo(2);
        assertThat(sketch.times).isEmpty();
    }

    @Test
    void flagsOverrideTheProgramsSettings() {
        sketch.window()
                .setTitle("Mine")
                .setSize(300, 200)
                .setFullscreen(true)
                .setMonitor(1)
                .setVsync(false);

        assertThat(resolve("--seed 1")).isEqualTo(new WindowSpec("Mine", 300, 200, false, true, 1, false, false));
        assertThat(resolve("--size 640x480 --monitor 0"))
                .isEqualTo(new WindowSpec("Mine", 640, 480, true, false, 0, true, false, false));
    }

    @Test
    void aBadValueThrowsBeforeTheWindowOpensAndIsIgnoredAfterwards() {
        assertThatThrownBy(() -> sketch.window().setSize(0, 10)).hasMessageContaining("0x10");
        assertThat(resolve("--fullscreen"))
                .isEqualTo(new WindowSpec("Doodle", 960, 600, false, true, null, true, false));

        WindowSettings window = sketch.window().setSize(300, 200).setMultisampling(2);
        window.setSize(0, 10).setSize(1_000_000, 10).setMonitor(-1).setMultisampling(3);

        assertThat(List.of(window.width(), window.height(), window.monitor(), window.multisampling()))
                .containsExactly(300, 200, 0, 2);
    }

    private WindowSpec resolve(String flags) {
        List<WindowSpec> specs = new ArrayList<>();
        execute(flags, run -> specs.add(sketch.stage.options.resolve(run)));
        return specs.get(0);
    }

    private int execute(String flags, Consumer<Run> play) {
        return Launcher.execute(sketch, flags.split(" "), Clock.SYSTEM, true, play);
    }
}
