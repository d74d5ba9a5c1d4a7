package dev.madang.desktop;

import dev.madang.app.internal.launch.Launcher;
import dev.madang.app.internal.launch.Run;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.desktop.internal.stage.StageDisplay;
import java.nio.file.Path;
import java.util.Map;

/**
 * A program that draws and reads input, with no actors and no network. Its fields are its own, and are not captured. To
 * add arguments, give it fields with picocli's {@code @Option} or {@code @Parameters}. Headless, each frame lasts 1/60
 * s. Main thread only. Extend {@link Game2D} or {@link Game3D}.
 *
 * <pre>{@code
 * @Option(names = "--step")
 * int step = 1;
 * // ...
 * @Override
 * protected void report(Map<String, Object> game) {
 *     game.put("count", count);
 * }
 * }</pre>
 */
public abstract class Sketch extends Presentation {
    private static final int HEADLESS_FRAME_RATE = 60;

    private boolean loaded;

    Sketch() {}

    /**
     * Plays until the end, and then exits the process. Call it from {@code main}, on the main thread. The status is 0
     * for a normal end or SIGTERM, 2 for a mistake in the arguments or the setup, and 1 for a crash.
     */
    public final void run(String[] args) {
        Launcher.launch(this, args, this::play);
    }

    /** Runs once, when the arguments have been read and before the window opens. */
    protected void start() {}

    /** Fills the {@code game} object of {@code --report} with numbers, strings, records, lists and maps. */
    protected void report(Map<String, Object> game) {}

    /** Has the subclass move things on and draw them. */
    abstract void drawFrame();

    final void play(Run run) {
        run.flags().requireSketch();
        try {
            show(run, stage.prepare(run, this::start));
            report(run.report().game);
        } finally {
            stage.playerSettings.finish();
        }
    }

    private void show(Run run, WindowSpec spec) {
        Path screenshot = run.flags().screenshot();
        if (spec.headless() && screenshot == null) {
            loopHeadless(run, spec);
        } else {
            try (StageDisplay display = new StageDisplay(stage, spec)) {
                if (spec.headless()) {
                    loopHeadless(run, spec);
                } else {
                    run.loop(display, seconds -> frameInWindow(run, display.viewport(), seconds));
                }
                if (screenshot != null) {
                    display.screenshot(screenshot);
                }
            }
        }
    }

    private void loopHeadless(Run run, WindowSpec spec) {
        Viewport viewport = new Viewport(spec.width(), spec.height(), 1);
        run.loopFlatOut(() -> 1.0 / HEADLESS_FRAME_RATE, seconds -> frame(run, viewport, seconds));
    }

    private boolean frameInWindow(Run run, Viewport viewport, double seconds) {
        loaded = loaded || !showLoading(viewport);
        return !loaded || frame(run, viewport, seconds);
    }

    private boolean frame(Run run, Viewport viewport, double seconds) {
        return !stage.quitting
                && run.tick(HEADLESS_FRAME_RATE, () -> {
                    stage.beginFrame(viewport, seconds);
                    drawFrame();
                    stage.endFrame();
                });
    }
}
