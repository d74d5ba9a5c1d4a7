package dev.madang.desktop;

import dev.madang.desktop.internal.WindowOptions;

/**
 * How the window opens. Set them in your constructor; the command line's flags override them. Main thread only.
 *
 * <p>Those that describe the window, such as its title and size, throw {@link IllegalStateException} once it is open.
 */
public final class WindowSettings {
    private static final int MOST_SAMPLES = 16;

    private final WindowOptions options;

    WindowSettings(WindowOptions options) {
        this.options = options;
    }

    /** Sets the title, which is otherwise the name of the program's class. */
    public WindowSettings setTitle(String title) {
        options.requireUnopened();
        options.title = title;
        return this;
    }

    /** Sets the size in points, which is otherwise 960 by 600. The player can resize the window. */
    public WindowSettings setSize(int width, int height) {
        options.requireUnopened();
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A window's sides must be at least 1, not " + width + "x" + height);
        }
        options.width = width;
        options.height = height;
        return this;
    }

    /** Fills the monitor, at the resolution that it already has. {@code --size} asks for a window instead. */
    public WindowSettings setFullscreen(boolean fullscreen) {
        options.requireUnopened();
        options.fullscreen = fullscreen;
        return this;
    }

    /** Chooses the monitor, which is otherwise the primary one. The first is 0. */
    public WindowSettings setMonitor(int monitor) {
        options.requireUnopened();
        if (monitor < 0) {
            throw new IllegalArgumentException("Monitors are numbered from 0, so there is no " + monitor);
        }
        options.monitor = monitor;
        return this;
    }

    /** Chooses whether frames wait for the monitor, as they do at first. If not, up to 240 are drawn a second. */
    public WindowSettings setVsync(boolean vsync) {
        options.requireUnopened();
        options.vsync = vsync;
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
        options.samples = samples;
        return this;
    }

    /** Chooses whether Esc quits, as it does at first, or reaches the game as {@link Key#ESCAPE}. Call it at any time. */
    public WindowSettings setQuitOnEscape(boolean quitOnEscape) {
        options.quitOnEscape = quitOnEscape;
        return this;
    }

    /**
     * Hides the cursor and keeps it in the window, so that {@link Input#mouseMotion} never meets an edge. It is free
     * while a menu shows. Call it at any time.
     */
    public WindowSettings setMouseCaptured(boolean mouseCaptured) {
        options.mouseCaptured = mouseCaptured;
        return this;
    }
}
