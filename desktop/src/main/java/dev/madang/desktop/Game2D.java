package dev.madang.desktop;

import dev.madang.app.Program;
import dev.madang.app.host.Run;
import dev.madang.desktop.window.Viewport;
import dev.madang.desktop.window.WindowSpec;
import java.nio.file.Path;

/**
 * A sketch: a program that draws and reads input, with no actors and no network. Override {@link #update}, and call
 * {@link #run} from {@code main}. Its fields are its own, and are not captured. Main thread only.
 */
public abstract class Game2D extends Program {
    private static final int HEADLESS_FRAME_RATE = 60;
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    private final Stage stage = new Stage();
    private double time;
    private double deltaTime;

    protected Game2D() {}

    /** Moves things on and draws them, once a frame. The canvas starts each frame empty and in world space. */
    protected abstract void update(Canvas canvas);

    protected final WindowSettings window() {
        return stage.settings;
    }

    protected final Camera2D camera() {
        return stage.camera;
    }

    /** Returns the keyboard and the mouse, with the presses of this frame. */
    protected final Input input() {
        return stage.frameInput;
    }

    /** Returns the seconds since the start: the sum of every {@link #deltaTime}, this frame's included. */
    protected final float time() {
        return (float) time;
    }

    /** Returns the seconds since the last frame: at most 0.25, so a stall causes no leap, and 1/60 when headless. */
    protected final float deltaTime() {
        return (float) deltaTime;
    }

    @Override
    @SuppressWarnings("exports")
    protected final void play(Run run) {
        run.flags().requireSketch();
        WindowSpec spec = stage.settings.resolve(run);
        Path screenshot = run.flags().screenshot();
        if (spec.headless() && screenshot == null) {
            loopHeadless(run, spec);
            return;
        }
        try (StageDisplay display = new StageDisplay(stage, spec)) {
            if (spec.headless()) {
                loopHeadless(run, spec);
            } else {
                run.loop(display, seconds -> frame(run, display.viewport(), seconds));
            }
            if (screenshot != null) {
                display.screenshot(screenshot);
            }
        }
    }

    private void loopHeadless(Run run, WindowSpec spec) {
        Viewport viewport = new Viewport(spec.width(), spec.height(), 1);
        run.loopFlatOut(() -> 1.0 / HEADLESS_FRAME_RATE, seconds -> frame(run, viewport, seconds));
    }

    private boolean frame(Run run, Viewport viewport, double seconds) {
        return run.tick(HEADLESS_FRAME_RATE, () -> {
            deltaTime = Math.min(seconds, LONGEST_FRAME_SECONDS);
            time += deltaTime;
            stage.beginFrame(viewport);
            update(stage.canvas);
            stage.canvas.resetAfter("update");
            stage.endFrame();
        });
    }
}
