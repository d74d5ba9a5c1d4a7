package dev.madang.desktop;

import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.Run;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.WindowSpec;
import org.jspecify.annotations.Nullable;

/** How the window opens. Set them in your constructor; the command line's flags override them. Main thread only. */
public final class WindowSettings {
    static final int DEFAULT_WIDTH = 960;
    static final int DEFAULT_HEIGHT = 600;

    private static final int MOST_SAMPLES = 16;
    private static final int DEFAULT_SAMPLES = 8;
    /** Beyond this, pixels are too small for a second four samples to show. */
    private static final int DENSE_PIXELS = 2560 * 1600;

    boolean quitOnEscape = true;
    boolean mouseCaptured;

    private @Nullable String title;
    private Flags.Size size = new Flags.Size(DEFAULT_WIDTH, DEFAULT_HEIGHT);
    private boolean fullscreen;
    private @Nullable Integer monitor;
    private boolean vsync = true;
    private @Nullable Integer samples;
    private boolean opened;

    WindowSettings() {}

    /** Sets the title, which is otherwise the name of the program's class. */
    public WindowSettings setTitle(String title) {
        requireUnopened();
        this.title = title;
        return this;
    }

    /** Sets the size in points, which is otherwise 960 by 600. The player can resize the window. */
    public WindowSettings setSize(int width, int height) {
        requireUnopened();
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A window's sides must be at least 1, not " + width + "x" + height);
        }
        size = new Flags.Size(width, height);
        return this;
    }

    /** Fills the monitor, at the resolution that it already has. {@code --size} asks for a window instead. */
    public WindowSettings setFullscreen(boolean fullscreen) {
        requireUnopened();
        this.fullscreen = fullscreen;
        return this;
    }

    /** Chooses the monitor, which is otherwise the primary one. The first is 0. */
    public WindowSettings setMonitor(int monitor) {
        requireUnopened();
        if (monitor < 0) {
            throw new IllegalArgumentException("Monitors are numbered from 0, so there is no " + monitor);
        }
        this.monitor = monitor;
        return this;
    }

    /** Chooses whether frames wait for the monitor, as they do at first. If not, up to 240 are drawn a second. */
    public WindowSettings setVsync(boolean vsync) {
        requireUnopened();
        this.vsync = vsync;
        return this;
    }

    /**
     * Sets the samples for each pixel, which smooth the edges of shapes and meshes: 2, 4, 8 or 16, or 1 for no smoothing.
     * At first there are 8, or 4 in a frame of more pixels than 2,560 by 1,600. Each takes 8 bytes a pixel, and a driver
     * gives the nearest number that it has. Call it at any time.
     */
    public WindowSettings setMultisampling(int samples) {
        if (samples < 1 || samples > MOST_SAMPLES || Integer.bitCount(samples) != 1) {
            throw new IllegalArgumentException(
                    "Multisampling takes 2, 4, 8 or 16 samples, or 1 for none, not " + samples);
        }
        this.samples = samples;
        return this;
    }

    /** Chooses whether Esc quits, as it does at first, or reaches the game as {@link Key#ESCAPE}. Call it at any time. */
    public WindowSettings setQuitOnEscape(boolean quitOnEscape) {
        this.quitOnEscape = quitOnEscape;
        return this;
    }

    /**
     * Hides the cursor and keeps it in the window, so that {@link Input#mouseMotion} never meets an edge. It is free
     * while a menu shows. Call it at any time.
     */
    public WindowSettings setMouseCaptured(boolean mouseCaptured) {
        this.mouseCaptured = mouseCaptured;
        return this;
    }

    int samplesFor(Viewport viewport) {
        if (samples != null) {
            return samples;
        }
        return (long) viewport.width() * viewport.height() > DENSE_PIXELS ? DEFAULT_SAMPLES / 2 : DEFAULT_SAMPLES;
    }

    /** Combines these with a run's flags. They cannot change afterwards. */
    WindowSpec resolve(Run run) {
        opened = true;
        Flags flags = run.flags();
        Flags.Size given = flags.size();
        Flags.Size chosen = given != null ? given : size;
        return new WindowSpec(
                title != null ? title : run.name(),
                chosen.width(),
                chosen.height(),
                given != null,
                flags.fullscreen() || (fullscreen && given == null),
                flags.monitor() != null ? flags.monitor() : monitor,
                vsync,
                run.isHeadless());
    }

    private void requireUnopened() {
        if (opened) {
            throw new IllegalStateException("The window is already open; change its settings in your constructor");
        }
    }
}
