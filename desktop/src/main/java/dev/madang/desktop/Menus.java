package dev.madang.desktop;

import dev.madang.desktop.internal.views.MenuOptions;

/**
 * What a game changes about the host-or-join screen and the menu during play. Both are drawn in the style of its {@link
 * Ui}. Set them in your constructor. Main thread only.
 */
public final class Menus {
    private final MenuOptions options;

    Menus(MenuOptions options) {
        this.options = options;
    }

    /** Sets the name over the host-or-join screen, which is otherwise the window's title. An empty one is left out. */
    public Menus setTitle(String title) {
        options.title = title;
        return this;
    }

    /**
     * Lets a second person play on this machine, offline or on a host, with a gamepad or the right half of the keyboard.
     * Bind each action to a key in either half.
     */
    public Menus allowSecondPlayer() {
        options.secondPlayer = true;
        return this;
    }

    /** Gives the menu during play more widgets, below the volume. The code calls the {@link Ui}, in each frame. */
    public Menus setOptions(Runnable widgets) {
        options.widgets = widgets;
        return this;
    }
}
