package dev.madang.desktop;

import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLMouse.*;
import static org.lwjgl.sdl.SDLScancode.*;

import dev.madang.desktop.internal.window.InputSink;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Anything that can be pressed: a key, a mouse button, a notch of the wheel, a gamepad's button or trigger, or one
 * direction of a stick. Keys are named for their place on a US keyboard, so W, A, S and D lie together in every layout.
 * A gamepad's face buttons are named for their place too: south is A on an Xbox pad and the cross on a PlayStation's.
 */
public enum Key {
    A(SDL_SCANCODE_A),
    B(SDL_SCANCODE_B),
    C(SDL_SCANCODE_C),
    D(SDL_SCANCODE_D),
    E(SDL_SCANCODE_E),
    F(SDL_SCANCODE_F),
    G(SDL_SCANCODE_G),
    H(SDL_SCANCODE_H),
    I(SDL_SCANCODE_I),
    J(SDL_SCANCODE_J),
    K(SDL_SCANCODE_K),
    L(SDL_SCANCODE_L),
    M(SDL_SCANCODE_M),
    N(SDL_SCANCODE_N),
    O(SDL_SCANCODE_O),
    P(SDL_SCANCODE_P),
    Q(SDL_SCANCODE_Q),
    R(SDL_SCANCODE_R),
    S(SDL_SCANCODE_S),
    T(SDL_SCANCODE_T),
    U(SDL_SCANCODE_U),
    V(SDL_SCANCODE_V),
    W(SDL_SCANCODE_W),
    X(SDL_SCANCODE_X),
    Y(SDL_SCANCODE_Y),
    Z(SDL_SCANCODE_Z),
    DIGIT_0(SDL_SCANCODE_0),
    DIGIT_1(SDL_SCANCODE_1),
    DIGIT_2(SDL_SCANCODE_2),
    DIGIT_3(SDL_SCANCODE_3),
    DIGIT_4(SDL_SCANCODE_4),
    DIGIT_5(SDL_SCANCODE_5),
    DIGIT_6(SDL_SCANCODE_6),
    DIGIT_7(SDL_SCANCODE_7),
    DIGIT_8(SDL_SCANCODE_8),
    DIGIT_9(SDL_SCANCODE_9),
    F1(SDL_SCANCODE_F1),
    F2(SDL_SCANCODE_F2),
    F3(SDL_SCANCODE_F3),
    F4(SDL_SCANCODE_F4),
    F5(SDL_SCANCODE_F5),
    F6(SDL_SCANCODE_F6),
    F7(SDL_SCANCODE_F7),
    F8(SDL_SCANCODE_F8),
    F9(SDL_SCANCODE_F9),
    F10(SDL_SCANCODE_F10),
    F11(SDL_SCANCODE_F11),
    F12(SDL_SCANCODE_F12),
    LEFT(SDL_SCANCODE_LEFT),
    RIGHT(SDL_SCANCODE_RIGHT),
    UP(SDL_SCANCODE_UP),
    DOWN(SDL_SCANCODE_DOWN),
    /** Quits, and reaches the game only after {@link WindowSettings#setQuitOnEscape} turns that off. */
    ESCAPE(SDL_SCANCODE_ESCAPE),
    CAPS_LOCK(SDL_SCANCODE_CAPSLOCK),
    SPACE(SDL_SCANCODE_SPACE),
    ENTER(SDL_SCANCODE_RETURN),
    TAB(SDL_SCANCODE_TAB),
    BACKSPACE(SDL_SCANCODE_BACKSPACE),
    INSERT(SDL_SCANCODE_INSERT),
    DELETE(SDL_SCANCODE_DELETE),
    HOME(SDL_SCANCODE_HOME),
    END(SDL_SCANCODE_END),
    PAGE_UP(SDL_SCANCODE_PAGEUP),
    PAGE_DOWN(SDL_SCANCODE_PAGEDOWN),
    LEFT_SHIFT(SDL_SCANCODE_LSHIFT),
    RIGHT_SHIFT(SDL_SCANCODE_RSHIFT),
    LEFT_CTRL(SDL_SCANCODE_LCTRL),
    RIGHT_CTRL(SDL_SCANCODE_RCTRL),
    LEFT_ALT(SDL_SCANCODE_LALT),
    RIGHT_ALT(SDL_SCANCODE_RALT),
    MINUS(SDL_SCANCODE_MINUS),
    EQUALS(SDL_SCANCODE_EQUALS),
    COMMA(SDL_SCANCODE_COMMA),
    PERIOD(SDL_SCANCODE_PERIOD),
    SLASH(SDL_SCANCODE_SLASH),
    BACKSLASH(SDL_SCANCODE_BACKSLASH),
    SEMICOLON(SDL_SCANCODE_SEMICOLON),
    APOSTROPHE(SDL_SCANCODE_APOSTROPHE),
    GRAVE(SDL_SCANCODE_GRAVE),
    LEFT_BRACKET(SDL_SCANCODE_LEFTBRACKET),
    RIGHT_BRACKET(SDL_SCANCODE_RIGHTBRACKET),
    KEYPAD_0(SDL_SCANCODE_KP_0),
    KEYPAD_1(SDL_SCANCODE_KP_1),
    KEYPAD_2(SDL_SCANCODE_KP_2),
    KEYPAD_3(SDL_SCANCODE_KP_3),
    KEYPAD_4(SDL_SCANCODE_KP_4),
    KEYPAD_5(SDL_SCANCODE_KP_5),
    KEYPAD_6(SDL_SCANCODE_KP_6),
    KEYPAD_7(SDL_SCANCODE_KP_7),
    KEYPAD_8(SDL_SCANCODE_KP_8),
    KEYPAD_9(SDL_SCANCODE_KP_9),
    KEYPAD_ENTER(SDL_SCANCODE_KP_ENTER),
    KEYPAD_PLUS(SDL_SCANCODE_KP_PLUS),
    KEYPAD_MINUS(SDL_SCANCODE_KP_MINUS),
    KEYPAD_MULTIPLY(SDL_SCANCODE_KP_MULTIPLY),
    KEYPAD_DIVIDE(SDL_SCANCODE_KP_DIVIDE),
    KEYPAD_PERIOD(SDL_SCANCODE_KP_PERIOD),
    MOUSE_LEFT(InputSink.MOUSE + SDL_BUTTON_LEFT),
    MOUSE_MIDDLE(InputSink.MOUSE + SDL_BUTTON_MIDDLE),
    MOUSE_RIGHT(InputSink.MOUSE + SDL_BUTTON_RIGHT),
    MOUSE_BACK(InputSink.MOUSE + SDL_BUTTON_X1),
    MOUSE_FORWARD(InputSink.MOUSE + SDL_BUTTON_X2),
    WHEEL_UP,
    WHEEL_DOWN,
    PAD_SOUTH(InputSink.PAD + SDL_GAMEPAD_BUTTON_SOUTH),
    PAD_EAST(InputSink.PAD + SDL_GAMEPAD_BUTTON_EAST),
    PAD_WEST(InputSink.PAD + SDL_GAMEPAD_BUTTON_WEST),
    PAD_NORTH(InputSink.PAD + SDL_GAMEPAD_BUTTON_NORTH),
    PAD_BACK(InputSink.PAD + SDL_GAMEPAD_BUTTON_BACK),
    PAD_START(InputSink.PAD + SDL_GAMEPAD_BUTTON_START),
    PAD_LEFT_SHOULDER(InputSink.PAD + SDL_GAMEPAD_BUTTON_LEFT_SHOULDER),
    PAD_RIGHT_SHOULDER(InputSink.PAD + SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER),
    PAD_LEFT(InputSink.PAD + SDL_GAMEPAD_BUTTON_DPAD_LEFT),
    PAD_RIGHT(InputSink.PAD + SDL_GAMEPAD_BUTTON_DPAD_RIGHT),
    PAD_DOWN(InputSink.PAD + SDL_GAMEPAD_BUTTON_DPAD_DOWN),
    PAD_UP(InputSink.PAD + SDL_GAMEPAD_BUTTON_DPAD_UP),
    LEFT_STICK_CLICK(InputSink.PAD + SDL_GAMEPAD_BUTTON_LEFT_STICK),
    LEFT_STICK_LEFT,
    LEFT_STICK_RIGHT,
    LEFT_STICK_DOWN,
    LEFT_STICK_UP,
    RIGHT_STICK_CLICK(InputSink.PAD + SDL_GAMEPAD_BUTTON_RIGHT_STICK),
    RIGHT_STICK_LEFT,
    RIGHT_STICK_RIGHT,
    RIGHT_STICK_DOWN,
    RIGHT_STICK_UP,
    LEFT_TRIGGER,
    RIGHT_TRIGGER;

    private static final int NO_CODE = -1;
    private static final Map<Integer, Key> BY_CODE = Arrays.stream(values())
            .filter(key -> key.code != NO_CODE)
            .collect(Collectors.toUnmodifiableMap(key -> key.code, key -> key));

    final int code;

    Key() {
        this(NO_CODE);
    }

    Key(int code) {
        this.code = code;
    }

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

    static @Nullable Key withCode(int code) {
        return BY_CODE.get(code);
    }
}
