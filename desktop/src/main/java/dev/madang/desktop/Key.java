package dev.madang.desktop;


import java.util.Locale;

/**
 * Anything that can be pressed: a key, a mouse button, a notch of the wheel, a gamepad's button or trigger, or one
 * direction of a stick. Keys are named for their place on a US keyboard, so W, A, S and D lie together in every layout.
 * A gamepad's face buttons are named for their place too: south is A on an Xbox pad and the cross on a PlayStation's.
 */
public enum Key {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    DIGIT_0,
    DIGIT_1,
    DIGIT_2,
    DIGIT_3,
    DIGIT_4,
    DIGIT_5,
    DIGIT_6,
    DIGIT_7,
    DIGIT_8,
    DIGIT_9,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
    LEFT,
    RIGHT,
    UP,
    DOWN,
    /** Quits, and reaches the game only after {@link WindowSettings#setQuitOnEscape} turns that off. */
    ESCAPE,
    CAPS_LOCK,
    SPACE,
    ENTER,
    TAB,
    BACKSPACE,
    INSERT,
    DELETE,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    LEFT_SHIFT,
    RIGHT_SHIFT,
    LEFT_CTRL,
    RIGHT_CTRL,
    LEFT_ALT,
    RIGHT_ALT,
    MINUS,
    EQUALS,
    COMMA,
    PERIOD,
    SLASH,
    BACKSLASH,
    SEMICOLON,
    APOSTROPHE,
    GRAVE,
    LEFT_BRACKET,
    RIGHT_BRACKET,
    KEYPAD_0,
    KEYPAD_1,
    KEYPAD_2,
    KEYPAD_3,
    KEYPAD_4,
    KEYPAD_5,
    KEYPAD_6,
    KEYPAD_7,
    KEYPAD_8,
    KEYPAD_9,
    KEYPAD_ENTER,
    KEYPAD_PLUS,
    KEYPAD_MINUS,
    KEYPAD_MULTIPLY,
    KEYPAD_DIVIDE,
    KEYPAD_PERIOD,
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_BACK,
    MOUSE_FORWARD,
    WHEEL_UP,
    WHEEL_DOWN,
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_UP,
    LEFT_STICK_CLICK,
    LEFT_STICK_LEFT,
    LEFT_STICK_RIGHT,
    LEFT_STICK_DOWN,
    LEFT_STICK_UP,
    RIGHT_STICK_CLICK,
    RIGHT_STICK_LEFT,
    RIGHT_STICK_RIGHT,
    RIGHT_STICK_DOWN,
    RIGHT_STICK_UP,
    LEFT_TRIGGER,
    RIGHT_TRIGGER;

    

    /** Returns its name as a player would read it, such as "Left shift". */
    public String label() {
        String words = name().replace("DIGIT_", "").replace('_', ' ');
        return words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
    }

    public boolean isOnGamepad() {
        return compareTo(PAD_SOUTH) >= 0;
    }

    boolean isOnMouse() {
        return compareTo(MOUSE_LEFT) >= 0 && !isOnGamepad();
    }

    boolean isFunctionKey() {
        return compareTo(F1) >= 0 && compareTo(F12) <= 0;
    }

    
}
