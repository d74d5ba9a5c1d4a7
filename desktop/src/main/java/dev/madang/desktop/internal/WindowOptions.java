package dev.madang.desktop.internal;

import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.Flags.Size;
import dev.madang.app.internal.launch.Run;
import dev.madang.desktop.WindowSettings;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.Window;
import dev.madang.desktop.internal.backend.WindowSpec;
import org.jspecify.annotations.Nullable;

/** What a game or its player has asked for through the {@link WindowSettings}. */
public final class WindowOptions {
    public static final int DEFAULT_WIDTH = 960;
    public static final int DEFAULT_HEIGHT = 600;
    private static final int DEFAULT_SAMPLES = 8;
    private static final int MOST_SAMPLES = 16;

    /** Beyond this, pixels are too small for a second four samples to show. */
    private static final int DENSE_PIXELS = 2560 * 1600;

    public @Nullable String title;
    public Size size = new Size(DEFAULT_WIDTH, DEFAULT_HEIGHT);
    public boolean fullscreen;
    public @Nullable Integer monitor;
    public boolean vsync = true;
    public @Nullable Integer samples;
    public boolean quitOnEscape = true;
    public boolean mouseCaptured;

    /** Whether the game is past its setup, so that a mistake must no longer end it. */
    public boolean running;

    private @Nullable WindowSpec opened;

    /** The player may have dragged the window's edge since, so asking for the same size again counts too. */
    private boolean sizeAsked;

    public static boolean isSampleCount(int samples) {
        return samples >= 1 && samples <= MOST_SAMPLES && Integer.bitCount(samples) == 1;
    }

    public int samplesFor(Viewport viewport) {
        if (samples != null) {
            return samples;
        }
        return (long) viewport.width() * viewport.height() > DENSE_PIXELS ? DEFAULT_SAMPLES / 2 : DEFAULT_SAMPLES;
    }

    public void resize(Size wanted) {
        size = wanted;
        sizeAsked = true;
    }

    /** Combines these with a run's flags, into the window to open. */
    public WindowSpec resolve(Run run) {
        Flags flags = run.flags();
        Size given = flags.size();
        running = true;
        sizeAsked = false;
        opened = new WindowSpec(
                title != null ? title : run.name(),
                given != null ? given.width() : size.width(),
                given != null ? given.height() : size.height(),
                given != null,
                flags.fullscreen() || (fullscreen && given == null),
                flags.monitor() != null ? flags.monitor() : monitor,
                flags.monitor() != null,
                vsync,
                run.isHeadless());
        return opened;
    }

    /** Brings the window that {@link #resolve} described up to date. Call it between frames. */
    public void applyTo(Window window) {
        if (opened == null) {
            return;
        }
        boolean exact = opened.exactSize() && size.width() == opened.width() && size.height() == opened.height();
        String shown = title != null ? title : opened.title();
        window.change(
                new WindowSpec(shown, size.width(), size.height(), exact, fullscreen, monitor, vsync, false),
                sizeAsked);
        sizeAsked = false;
    }
}
