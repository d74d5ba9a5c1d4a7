package dev.madang.desktop.internal.views;

import dev.madang.desktop.Menus;
import org.jspecify.annotations.Nullable;

/** What a game has asked for through its {@link Menus}. */
public final class MenuOptions {
    /** Null for the window's title. */
    public @Nullable String title;

    public boolean secondPlayer;
    public Runnable widgets = () -> {};
}
