package dev.madang.desktop;

import java.util.Locale;

/**
 * Anything that can be pressed: a key, a mouse button, a notch of the wheel, a gamepad's button or trigger, or one
 * direction of a stick. Keys are named for their place on a US keyboard, so W, A, S and D lie together in every layout.
 * A gamepad's face buttons are named for their place too: south is A on an Xbox pad and the cross on a PlayStation's.
 */
public enum Key {
    /** The key where a US keyboard has A. */
    A,
    /** The key where a US keyboard has B. */
    B,
    /** The key where a US keyboard has C. */
    C,
    /** The key where a US keyboard has D. */
    D,
    /** The key where a US keyboard has E. */
    E,
    /** The key where a US keyboard has F. */
    F,
    /** The key where a US keyboard has G. */
    G,
    /** The key where a US keyboard has H. */
    H,
    /** The key where a US keyboard has I. */
    I,
    /** The key where a US keyboard has J. */
    J,
    /** The key where a US keyboard has K. */
    K,
    /** The key where a US keyboard has L. */
    L,
    /** The key where a US keyboard has M. */
    M,
    /** The key where a US keyboard has N. */
    N,
    /** The key where a US keyboard has O. */
    O,
    /** The key where a US keyboard has P. */
    P,
    /** The key where a US keyboard has Q. */
    Q,
    /** The key where a US keyboard has R. */
    R,
    /** The key where a US keyboard has S. */
    S,
    /** The key where a US keyboard has T. */
    T,
    /** The key where a US keyboard has U. */
    U,
    /** The key where a US keyboard has V. */
    V,
    /** The key where a US keyboard has W. */
    W,
    /** The key where a US keyboard has X. */
    X,
    /** The key where a US keyboard has Y. */
    Y,
    /** The key where a US keyboard has Z. */
    Z,
    /** The 0 above the letters. */
    DIGIT_0,
    /** The 1 above the letters. */
    DIGIT_1,
    /** The 2 above the letters. */
    DIGIT_2,
    /** The 3 above the letters. */
    DIGIT_3,
    /** The 4 above the letters. */
    DIGIT_4,
    /** The 5 above the letters. */
    DIGIT_5,
    /** The 6 above the letters. */
    DIGIT_6,
    /** The 7 above the letters. */
    DIGIT_7,
    /** The 8 above the letters. */
    DIGIT_8,
    /** The 9 above the letters. */
    DIGIT_9,
    /** Function key 1. */
    F1,
    /** Function key 2. */
    F2,
    /** Function key 3, which also opens the inspector. */
    F3,
    /** Function key 4. */
    F4,
    /** Function key 5. */
    F5,
    /** Function key 6. */
    F6,
    /** Function key 7. */
    F7,
    /** Function key 8. */
    F8,
    /** Function key 9. */
    F9,
    /** Function key 10. */
    F10,
    /** Function key 11. */
    F11,
    /** Function key 12. */
    F12,
    /** The left arrow. */
    LEFT,
    /** The right arrow. */
    RIGHT,
    /** The up arrow. */
    UP,
    /** The down arrow. */
    DOWN,
    /** Quits, and reaches the game only after {@link WindowSettings#setQuitOnEscape} turns that off. */
    ESCAPE,
    /** Caps Lock, wherever the player has mapped it. It is held only while it is down, and does not latch. */
    CAPS_LOCK,
    /** The space bar. */
    SPACE,
    /** The main one; {@link #KEYPAD_ENTER} is another key. */
    ENTER,
    /** Tab. A menu takes it while it shows. */
    TAB,
    /** The key that erases to the left. */
    BACKSPACE,
    /** Insert, which Mac keyboards lack. */
    INSERT,
    /** The key that erases to the right. */
    DELETE,
    /** Home, above the arrows. */
    HOME,
    /** End, above the arrows. */
    END,
    /** Page Up, above the arrows. */
    PAGE_UP,
    /** Page Down, above the arrows. */
    PAGE_DOWN,
    /** The left Shift key. */
    LEFT_SHIFT,
    /** The right Shift key. */
    RIGHT_SHIFT,
    /** The left Ctrl key. */
    LEFT_CTRL,
    /** The right Ctrl key. */
    RIGHT_CTRL,
    /** The left Alt or Option key. */
    LEFT_ALT,
    /** The right Alt or Option key, which many layouts label AltGr. */
    RIGHT_ALT,
    /** The key where a US keyboard has -. */
    MINUS,
    /** The key where a US keyboard has =. */
    EQUALS,
    /** The key where a US keyboard has the comma. */
    COMMA,
    /** The key where a US keyboard has the full stop. */
    PERIOD,
    /** The key where a US keyboard has /. */
    SLASH,
    /** The key where a US keyboard has the backslash. */
    BACKSLASH,
    /** The key where a US keyboard has the semicolon. */
    SEMICOLON,
    /** The key where a US keyboard has the apostrophe. */
    APOSTROPHE,
    /** The key left of 1, which often opens a console. */
    GRAVE,
    /** The key where a US keyboard has [. */
    LEFT_BRACKET,
    /** The key where a US keyboard has ]. */
    RIGHT_BRACKET,
    /** The keypad's 0, whatever Num Lock says. */
    KEYPAD_0,
    /** The keypad's 1, whatever Num Lock says. */
    KEYPAD_1,
    /** The keypad's 2, whatever Num Lock says. */
    KEYPAD_2,
    /** The keypad's 3, whatever Num Lock says. */
    KEYPAD_3,
    /** The keypad's 4, whatever Num Lock says. */
    KEYPAD_4,
    /** The keypad's 5, whatever Num Lock says. */
    KEYPAD_5,
    /** The keypad's 6, whatever Num Lock says. */
    KEYPAD_6,
    /** The keypad's 7, whatever Num Lock says. */
    KEYPAD_7,
    /** The keypad's 8, whatever Num Lock says. */
    KEYPAD_8,
    /** The keypad's 9, whatever Num Lock says. */
    KEYPAD_9,
    /** The keypad's enter key. */
    KEYPAD_ENTER,
    /** The keypad's plus key. */
    KEYPAD_PLUS,
    /** The keypad's minus key. */
    KEYPAD_MINUS,
    /** The keypad's multiply key. */
    KEYPAD_MULTIPLY,
    /** The keypad's divide key. */
    KEYPAD_DIVIDE,
    /** The keypad's decimal point. */
    KEYPAD_PERIOD,
    /** The mouse's primary button. */
    MOUSE_LEFT,
    /** Pressing the wheel in. */
    MOUSE_MIDDLE,
    /** The mouse's secondary button. */
    MOUSE_RIGHT,
    /** The first side button. */
    MOUSE_BACK,
    /** The second side button. */
    MOUSE_FORWARD,
    /** A notch away from the player. It is pressed and released in one step. */
    WHEEL_UP,
    /** A notch towards the player. It is pressed and released in one step. */
    WHEEL_DOWN,
    /** A on an Xbox pad, and the cross on a PlayStation's. */
    PAD_SOUTH,
    /** B on an Xbox pad, and the circle on a PlayStation's. */
    PAD_EAST,
    /** X on an Xbox pad, and the square on a PlayStation's. */
    PAD_WEST,
    /** Y on an Xbox pad, and the triangle on a PlayStation's. */
    PAD_NORTH,
    /** The small button on the left, also labelled Select, View or Share. */
    PAD_BACK,
    /** The small button on the right. It opens the menu during play, in a game that has one. */
    PAD_START,
    /** The button above the left trigger. */
    PAD_LEFT_SHOULDER,
    /** The button above the right trigger. */
    PAD_RIGHT_SHOULDER,
    /** Left on the directional pad. */
    PAD_LEFT,
    /** Right on the directional pad. */
    PAD_RIGHT,
    /** Down on the directional pad. */
    PAD_DOWN,
    /** Up on the directional pad. */
    PAD_UP,
    /** Pressing the left stick in. */
    LEFT_STICK_CLICK,
    /** A direction of a stick is down from halfway, and {@link Input#value(Action)} tells how far it is pushed. */
    LEFT_STICK_LEFT,
    /** The left stick pushed right. */
    LEFT_STICK_RIGHT,
    /** The left stick pushed down. */
    LEFT_STICK_DOWN,
    /** The left stick pushed up. */
    LEFT_STICK_UP,
    /** Pressing the right stick in. */
    RIGHT_STICK_CLICK,
    /** The right stick pushed left. */
    RIGHT_STICK_LEFT,
    /** The right stick pushed right. */
    RIGHT_STICK_RIGHT,
    /** The right stick pushed down. */
    RIGHT_STICK_DOWN,
    /** The right stick pushed up. */
    RIGHT_STICK_UP,
    /** A trigger is down from halfway, and {@link Input#value(Action)} tells how far it is pulled. */
    LEFT_TRIGGER,
    /** The right trigger, which is read as {@link #LEFT_TRIGGER} is. */
    RIGHT_TRIGGER;

    /** Returns its name in English, such as "Left shift". {@code texts().nameOf(key)} has the player's language. */
    public String label() {
        String words = name().replace("DIGIT_", "").replace('_', ' ');
        return words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
    }

    /** Tells whether it is a gamepad's button, trigger or stick, and not on the keyboard or the mouse. */
    public boolean isOnGamepad() {
        return compareTo(PAD_SOUTH) >= 0;
    }
}
