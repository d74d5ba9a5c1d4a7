package dev.madang.desktop;

import dev.madang.app.Matches;
import dev.madang.desktop.internal.views.MenuOptions;
import dev.madang.desktop.internal.views.MenuTexts;
import dev.madang.desktop.settings.Texts;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * What a game changes about the front screen and the menu during play, or replaces them with. The ready-made ones are drawn in the style of its {@link
 * Ui}. Set them in your constructor. Main thread only.
 */
public final class Menus {
    private final MenuOptions options;
    private final Texts texts;

    Menus(MenuOptions options, Texts texts) {
        this.options = options;
        this.texts = texts;
    }

    /** Sets the name over the front screen, which is otherwise the window's title. An empty one is left out. */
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

    /** Gives the front screen more widgets, above Settings. The code calls the {@link Ui}, in each frame. */
    public Menus setFrontOptions(Runnable widgets) {
        options.frontWidgets = widgets;
        return this;
    }

    /** Offers to continue a save, offline or as a host, while that file exists. It is asked in each frame of the front screen. */
    public Menus setContinue(Supplier<Path> save) {
        options.save = save;
        return this;
    }

    /** Gives the menu during play a button that saves to the file of {@link #setContinue}, offline and on a host. */
    public Menus allowSaving() {
        options.saving = true;
        return this;
    }

    /**
     * Replaces the front screen and its title. The code runs in each frame that has no world, after {@code drawBackdrop}: while
     * idle, and while a match starts or a client waits. It makes its own panels, and acts through the views' {@code matches()}.
     */
    public Menus setFrontScreen(Runnable screen) {
        options.frontScreen = screen;
        return this;
    }

    /**
     * Replaces the menu during play. The code runs in each frame while that is open, and makes its own panels. The engine still opens and closes it, pauses an
     * offline game, and keeps the keys from the pawns.
     */
    public Menus setPlayMenu(Runnable screen) {
        options.playMenu = screen;
        return this;
    }

    /** Tells whether the menu during play is open. */
    public boolean isOpen() {
        return options.open;
    }

    /** Opens or closes the menu during play, as Esc does. */
    public void setOpen(boolean open) {
        options.open = open;
    }

    /** Returns what the ready-made screens say of a phase, in the player's language. */
    public String describe(Matches.Phase phase) {
        return MenuTexts.describe(texts, phase);
    }

    /** Returns what the ready-made screens say of an outcome, in the player's language. */
    public String describe(Matches.Outcome outcome) {
        return MenuTexts.describe(texts, outcome);
    }
}
