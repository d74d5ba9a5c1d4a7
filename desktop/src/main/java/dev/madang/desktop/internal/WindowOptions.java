package dev.madang.desktop.internal;

import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.Run;
import dev.madang.desktop.WindowSettings;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.WindowSpec;
import org.jspecify.annotations.Nullable;

/** What a game has asked for through its {@link WindowSettings}. */
public final class WindowOptions {
    public static final int DEFAULT_WIDTH = 960;
    public static final int DEFAULT_HEIGHT = 600;
    private static final int DEFAULT_SAMPLES = 8;

    /** Beyond this, pixels are too small for a second four samples to show. */
    private static final int DENSE_PIXELS = 2560 * 1600;

    public @Nullable String title;
    public int width = DEFAULT_WIDTH;
    public int height = DEFAULT_HEIGHT;
    public boolean fullscreen;
    public @Nullable Integer monitor;
    public boolean vsync = true;
    public @Nullable Integer samples;
    public boolean quitOnEscape = true;
    public boolean mouseCaptured;
    private boolean opened;

    public int samplesFor(Viewport viewport) {
        if (samples != null) {
            return samples;
        }
        return (long) viewport.width() * viewport.height() > DENSE_PIXELS ? DEFAULT_SAMPLES / 2 : DEFAULT_SAMPLES;
    }

    /** Combines these with a run's flags. Those that describe the window cannot change afterwards. */
    public WindowSpec resolve(Run run) {
        opened = true;
        Flags flags = run.flags();
        Flags.Size given = flags.size();
        return new WindowSpec(
                title != null ? title : run.name(),
                given != null ? given.width() : width,
                given != null ? given.height() : height,
                given != null,
                flags.fullscreen() || (fullscreen && given == null),
                flags.monitor() != null ? flags.monitor() : monitor,
                vsync,
                run.isHeadless());
    }

    public void requireUnopened() {
        if (opened) {
            throw new IllegalStateException("The window is already open; change its settings in your constructor");
        }
    }
}
