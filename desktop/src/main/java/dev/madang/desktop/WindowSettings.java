package dev.madang.desktop;

import dev.madang.app.internal.launch.Flags.Size;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.Window;
import dev.madang.desktop.settings.Monitor;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The window's size, monitor and so on. What your constructor sets is the game's default; the player's stored settings
 * override that, and the command line's flags override both. Main thread only.
 *
 * <p>All of it may change while the game runs, and takes effect before the next frame. The size, full screen, the monitor,
 * vsync and multisampling are then stored as the player's choice. A bad value throws an {@link IllegalArgumentException}
 * before the window opens; after that it is logged and ignored, so that it cannot end a match.
 */
public final class WindowSettings {
    /** No graphics driver draws more. */
    private static final int LONGEST_SIDE = 32_768;

    private final WindowOptions options;
    private final Supplier<@Nullable Window> window;
    private final Supplier<Viewport> viewport;
    private String lastRefusal = "";

    WindowSettings(WindowOptions options, Supplier<@Nullable Window> window, Supplier<Viewport> viewport) {
        this.options = options;
        this.window = window;
        this.viewport = viewport;
    }

    /** Sets the title, which is otherwise the name of the program's class. */
    public WindowSettings setTitle(String title) {
        options.title = title;
        return this;
    }

    /** Sets the size in points, which is otherwise 960 by 600, within what the monitor has. The player can resize it. */
    public WindowSettings setSize(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            return refuse("A window's sides must be at least 1 and at most 32768, not " + width + "x" + height);
        }
        options.resize(new Size(width, height));
        return this;
    }

    /** Returns the width that was last asked for, in points. {@link Canvas#screenSize} has what the window is now. */
    public int width() {
        return options.size.width();
    }

    /** Returns the height that was last asked for, in points. */
    public int height() {
        return options.size.height();
    }

    /** Fills the monitor, at the resolution that it already has. {@code --size} asks for a window instead. */
    public WindowSettings setFullscreen(boolean fullscreen) {
        options.fullscreen = fullscreen;
        return this;
    }

    /** Tells whether the window is set to fill the monitor. */
    public boolean isFullscreen() {
        return options.fullscreen;
    }

    /** Chooses one of the {@link #monitors}. The first is 0, and stands in for one that is not connected. */
    public WindowSettings setMonitor(int monitor) {
        if (monitor < 0) {
            return refuse("Monitors are numbered from 0, so there is no " + monitor);
        }
        options.monitor = monitor;
        return this;
    }

    /** Returns the number of the chosen monitor, or 0 if none is chosen or that one is not connected. */
    public int monitor() {
        Integer chosen = options.monitor;
        return chosen == null || (window.get() != null && chosen >= monitors().size()) ? 0 : chosen;
    }

    /** Returns the monitors that are connected now. There are none until the window opens, or in a headless run. */
    public List<Monitor> monitors() {
        Window open = window.get();
        return open == null ? List.of() : open.monitors();
    }

    /** Chooses whether frames wait for the monitor, as they do at first. If not, up to 240 are drawn a second. */
    public WindowSettings setVsync(boolean vsync) {
        options.vsync = vsync;
        return this;
    }

    /** Tells whether frames are set to wait for the monitor. */
    public boolean isVsync() {
        return options.vsync;
    }

    /**
     * Sets the samples for each pixel, which smooth the edges of shapes and meshes: 2, 4, 8 or 16, or 1 for no smoothing.
     * At first there are 8, or 4 in a frame of more pixels than 2,560 by 1,600. Each takes 8 bytes a pixel, and a driver
     * gives the nearest number that it has.
     */
    public WindowSettings setMultisampling(int samples) {
        if (!WindowOptions.isSampleCount(samples)) {
            return refuse("Multisampling takes 2, 4, 8 or 16 samples, or 1 for none, not " + samples);
        }
        options.samples = samples;
        return this;
    }

    /** Returns the samples for each pixel that are asked of the driver now; 1 is no smoothing. */
    public int multisampling() {
        return options.samplesFor(viewport.get());
    }

    /** Chooses whether Esc quits, as it does at first, or reaches the game as {@link Key#ESCAPE}. */
    public WindowSettings setQuitOnEscape(boolean quitOnEscape) {
        options.quitOnEscape = quitOnEscape;
        return this;
    }

    /**
     * Hides the cursor and keeps it in the window, so that {@link Input#mouseMotion} never meets an edge. It is free
     * while a menu shows.
     */
    public WindowSettings setMouseCaptured(boolean mouseCaptured) {
        options.mouseCaptured = mouseCaptured;
        return this;
    }

    private WindowSettings refuse(String reason) {
        if (!options.running) {
            throw new IllegalArgumentException(reason);
        }
        // A mistake in a frame is made again in every frame.
        if (!reason.equals(lastRefusal)) {
            lastRefusal = reason;
            System.getLogger(WindowSettings.class.getName()).log(System.Logger.Level.WARNING, reason);
        }
        return this;
    }
}
