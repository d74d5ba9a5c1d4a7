package dev.madang.desktop.internal.backend;

import org.jspecify.annotations.Nullable;

/**
 * The window to open.
 *
 * @param exactSize whether the size is in the system's units, and not to be scaled to suit the monitor
 * @param monitor its number, or null for the primary one
 * @param exactMonitor whether it is an error if that monitor is missing, where the first would stand in
 * @param headless whether to show nothing, and only provide a context to draw in
 */
public record WindowSpec(
        String title,
        int width,
        int height,
        boolean exactSize,
        boolean fullscreen,
        @Nullable Integer monitor,
        boolean exactMonitor,
        boolean vsync,
        boolean headless) {
    public WindowSpec(
            String title,
            int width,
            int height,
            boolean exactSize,
            boolean fullscreen,
            @Nullable Integer monitor,
            boolean vsync,
            boolean headless) {
        this(title, width, height, exactSize, fullscreen, monitor, false, vsync, headless);
    }
}
