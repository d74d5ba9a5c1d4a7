package dev.madang.desktop;

import dev.madang.desktop.internal.backend.Window;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The system's clipboard. A run with no window has one of its own. Main thread only. */
public final class Clipboard {
    /** Gives null while no window is open. */
    private final Supplier<@Nullable Window> window;

    private String text = "";

    Clipboard(Supplier<@Nullable Window> window) {
        this.window = window;
    }

    /** Returns the text on it, which is empty if it holds none. */
    public String get() {
        Window open = window.get();
        return open != null ? open.clipboard() : text;
    }

    /** Replaces what is on it, for every program on this machine. */
    public void set(String text) {
        this.text = text;
        Window open = window.get();
        if (open != null) {
            open.setClipboard(text);
        }
    }
}
