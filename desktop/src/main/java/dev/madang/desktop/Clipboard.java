package dev.madang.desktop;

import dev.madang.desktop.internal.backend.Window;

import org.jspecify.annotations.Nullable;

/** The system's clipboard. A run with no window has one of its own. Main thread only. */
public final class Clipboard {
    @Nullable
    Window window;

    private String text = "";

    Clipboard() {}

    /** Returns the text on it, which is empty if it holds none. */
    public String get() {
        return window != null ? window.clipboard() : text;
    }

    public void set(String text) {
        this.text = text;
        if (window != null) {
            window.setClipboard(text);
        }
    }
}
