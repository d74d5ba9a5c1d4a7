package dev.madang.desktop.internal.window;

import org.jspecify.annotations.Nullable;

/** Receives what the player does in a window. Places are points from the bottom left. */
public interface InputSink {
    /** A mouse button's code is this plus SDL's number for it. A key's code is its scancode, which is less. */
    int MOUSE = 512;
    /** A gamepad button's code is this plus SDL's number for it. */
    int PAD = 1024;

    int MAX_GAMEPADS = 8;

    /**
     * Where text is being typed.
     *
     * @param session changes whenever a composition in progress is to be dropped
     */
    record Caret(int session, float x, float top, float height) {}

    void button(int code, boolean down);

    void cursor(float x, float y);

    /** Gives how far the mouse moved, also when it is captured. */
    void motion(float right, float up);

    /** Gives notches away from the player, or parts of one. */
    void wheel(float notches);

    void padConnected(int pad, boolean connected);

    void padButton(int pad, int code, boolean down);

    /** Gives one of SDL's axes: from -1 to 1 with down positive, or from 0 to 1 for a trigger. */
    void padAxis(int pad, int axis, float value);

    void text(String typed);

    /** Gives the text that an input method has not yet committed, and the index of the caret in it. */
    void composition(String text, int caret);

    /** Gives what a key means to a text field. It comes before that key's {@link #button}, and repeats. */
    void edit(Edit edit, boolean selecting);

    void focusLost();

    void quit();

    /** Returns null unless text is wanted. */
    @Nullable
    Caret caret();

    boolean capturesMouse();
}
