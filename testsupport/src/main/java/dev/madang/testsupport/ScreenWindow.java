package dev.madang.testsupport;

import java.awt.Rectangle;
import java.util.List;

/** A window on a {@link VirtualScreen}. Places are pixels from its top left. New windows open on top of each other. */
public final class ScreenWindow {
    private final VirtualScreen screen;
    private final String id;
    /** Remembered, since with no window manager only this object changes it. */
    private final Rectangle bounds;

    ScreenWindow(VirtualScreen screen, String id) {
        this.screen = screen;
        this.id = id;
        // The lines are WINDOW=, X=, Y=, WIDTH=, HEIGHT= and SCREEN=.
        List<Integer> values = screen.xdotool("getwindowgeometry", "--shell", id)
                .lines()
                .map(line -> Integer.valueOf(line.substring(line.indexOf('=') + 1)))
                .toList();
        bounds = new Rectangle(values.get(1), values.get(2), values.get(3), values.get(4));
    }

    public String title() {
        return screen.xdotool("getwindowname", id);
    }

    /** Sends the keyboard here. */
    public void focus() {
        screen.xdotool("windowfocus", "--sync", id);
    }

    /** Moves the window, in pixels from the screen's top left. */
    public void moveTo(int x, int y) {
        screen.xdotool("windowmove", id, x, y);
        bounds.setLocation(x, y);
    }

    public void resize(int width, int height) {
        screen.xdotool("windowsize", id, width, height);
        bounds.setSize(width, height);
    }

    public void pointAt(int x, int y) {
        screen.xdotool("mousemove", bounds.x + x, bounds.y + y);
    }

    /** Returns what the screen shows where the window is. It may catch a frame half drawn. */
    public Picture grab() {
        return screen.grab(bounds);
    }
}
