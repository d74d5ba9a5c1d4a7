package dev.madang.desktop.internal.backend;

import dev.madang.desktop.Key;
import org.jspecify.annotations.Nullable;

/** Receives what the player does in a window. Places are points from the bottom left. */
public interface InputSink {
    int MAX_GAMEPADS = 8;

    /**
     * Where text is being typed.
     *
     * @param session changes whenever a composition in progress is to be dropped
     */
    record Caret(int session, float x, float top, float height) {}

    /** Gives a key of the keyboard or a button of the mouse. The keyboard's own repeats are left out. */
    void button(Key key, boolean down);

    void cursor(float x, float y);

    /** Gives how far the mouse moved, also when it is captured. */
    void motion(float right, float up);

    /** Gives notches away from the player, or parts of one. */
    void wheel(float notches);

    void padConnected(int pad, boolean connected);

    void padButton(int pad, Key key, boolean down);

    void padAxis(int pad, PadAxis axis, float value);

    void text(String typed);

    /** Gives the text that an input method has not yet committed, and the index of the caret in it. */
    void composition(String text, int caret);

    /** Gives what a key means to a text field. It comes before that key's {@link #button}, and repeats. */
    void edit(TextEdit edit, boolean selecting);

    void focusLost();

    void quit();

    /** Returns null unless text is wanted. */
    @Nullable
    Caret caret();

    boolean capturesMouse();
}
