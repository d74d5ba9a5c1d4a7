package dev.madang.desktop.internal.views;

import dev.madang.desktop.Menus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a game has asked for through its {@link Menus}. */
public final class MenuOptions {
    /** Null for the window's title. */
    public @Nullable String title;

    public boolean secondPlayer;
    public boolean saving;
    public Runnable widgets = () -> {};
    public Runnable frontWidgets = () -> {};

    /** Null for the ready-made ones. */
    public @Nullable Runnable frontScreen;

    public @Nullable Runnable playMenu;
    public @Nullable Supplier<Path> save;

    /** Whether the menu during play is open. */
    public boolean open;

    @Nullable
    Path existingSave() {
        Path file = save == null ? null : save.get();
        return file != null && Files.exists(file) ? file : null;
    }
}
