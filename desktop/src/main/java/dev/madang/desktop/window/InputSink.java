package dev.madang.desktop.window;

/** Receives what the player does in a window. */
public interface InputSink {
    /** A mouse button's code is this plus SDL's number for it. A key's code is its scancode, which is less. */
    int MOUSE = 512;

    void button(int code, boolean down);

    /** Gives the cursor's place, in points from the bottom left. */
    void cursor(float x, float y);

    void focusLost();
}
