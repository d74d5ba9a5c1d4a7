package dev.madang.desktop.internal.settings;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Watches one value that lives elsewhere, such as a volume. What it is when this is made is the game's default. */
final class Setting<T> {
    final String name;

    /** Whether games change it for their own ends too, as they duck a volume, so that only a menu's changes count. */
    final boolean sharedWithGame;

    private final Notation<T> notation;
    private final Supplier<T> getter;
    private final Consumer<T> setter;
    private final T gameDefault;
    private T afterReset;
    private T seen;

    Setting(String name, Notation<T> notation, boolean sharedWithGame, Supplier<T> getter, Consumer<T> setter) {
        this.name = name;
        this.notation = notation;
        this.sharedWithGame = sharedWithGame;
        this.getter = getter;
        this.setter = setter;
        gameDefault = getter.get();
        afterReset = gameDefault;
        seen = gameDefault;
    }

    void load(String text) {
        assign(notation.reader().apply(text));
    }

    /** Gives it a flag's value, which a reset comes back to. */
    void override(T value) {
        afterReset = value;
        assign(value);
    }

    void reset() {
        assign(afterReset);
    }

    /** Tells whether it has changed since the last call. */
    boolean takeChange() {
        T before = seen;
        seen = getter.get();
        return !seen.equals(before);
    }

    /** Returns null for the game's default, which is not stored. */
    @Nullable
    String text() {
        return seen.equals(gameDefault) ? null : notation.writer().apply(seen);
    }

    private void assign(T value) {
        setter.accept(value);
        seen = getter.get();
    }
}
