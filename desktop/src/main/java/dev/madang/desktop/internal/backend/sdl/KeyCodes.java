package dev.madang.desktop.internal.backend.sdl;

import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLKeycode.*;
import static org.lwjgl.sdl.SDLMouse.*;
import static org.lwjgl.sdl.SDLScancode.*;

import dev.madang.desktop.Key;
import dev.madang.desktop.internal.backend.PadAxis;
import dev.madang.desktop.internal.backend.TextEdit;
import org.jspecify.annotations.Nullable;

/** Translates SDL's numbers for keys and buttons. Each method returns null for one that games cannot use. */
final class KeyCodes {
    private KeyCodes() {}

    static @Nullable Key ofScancode(int scancode) {
        return switch (scancode) {
            case SDL_SCANCODE_A -> Key.A;
            case SDL_SCANCODE_B -> Key.B;
            case SDL_SCANCODE_C -> Key.C;
            case SDL_SCANCODE_D -> Key.D;
            case SDL_SCANCODE_E -> Key.E;
            case SDL_SCANCODE_F -> Key.F;
            case SDL_SCANCODE_G -> Key.G;
            case SDL_SCANCODE_H -> Key.H;
            case SDL_SCANCODE_I -> Key.I;
            case SDL_SCANCODE_J -> Key.J;
            case SDL_SCANCODE_K -> Key.K;
            case SDL_SCANCODE_L -> Key.L;
            case SDL_SCANCODE_M -> Key.M;
            case SDL_SCANCODE_N -> Key.N;
            case SDL_SCANCODE_O -> Key.O;
            case SDL_SCANCODE_P -> Key.P;
            case SDL_SCANCODE_Q -> Key.Q;
            case SDL_SCANCODE_R -> Key.R;
            case SDL_SCANCODE_S -> Key.S;
            case SDL_SCANCODE_T -> Key.T;
            case SDL_SCANCODE_U -> Key.U;
            case SDL_SCANCODE_V -> Key.V;
            case SDL_SCANCODE_W -> Key.W;
            case SDL_SCANCODE_X -> Key.X;
            case SDL_SCANCODE_Y -> Key.Y;
            case SDL_SCANCODE_Z -> Key.Z;
            case SDL_SCANCODE_0 -> Key.DIGIT_0;
            case SDL_SCANCODE_1 -> Key.DIGIT_1;
            case SDL_SCANCODE_2 -> Key.DIGIT_2;
            case SDL_SCANCODE_3 -> Key.DIGIT_3;
            case SDL_SCANCODE_4 -> Key.DIGIT_4;
            case SDL_SCANCODE_5 -> Key.DIGIT_5;
            case SDL_SCANCODE_6 -> Key.DIGIT_6;
            case SDL_SCANCODE_7 -> Key.DIGIT_7;
            case SDL_SCANCODE_8 -> Key.DIGIT_8;
            case SDL_SCANCODE_9 -> Key.DIGIT_9;
            case SDL_SCANCODE_F1 -> Key.F1;
            case SDL_SCANCODE_F2 -> Key.F2;
            case SDL_SCANCODE_F3 -> Key.F3;
            case SDL_SCANCODE_F4 -> Key.F4;
            case SDL_SCANCODE_F5 -> Key.F5;
            case SDL_SCANCODE_F6 -> Key.F6;
            case SDL_SCANCODE_F7 -> Key.F7;
            case SDL_SCANCODE_F8 -> Key.F8;
            case SDL_SCANCODE_F9 -> Key.F9;
            case SDL_SCANCODE_F10 -> Key.F10;
            case SDL_SCANCODE_F11 -> Key.F11;
            case SDL_SCANCODE_F12 -> Key.F12;
            case SDL_SCANCODE_LEFT -> Key.LEFT;
            case SDL_SCANCODE_RIGHT -> Key.RIGHT;
            case SDL_SCANCODE_UP -> Key.UP;
            case SDL_SCANCODE_DOWN -> Key.DOWN;
            case SDL_SCANCODE_ESCAPE -> Key.ESCAPE;
            case SDL_SCANCODE_CAPSLOCK -> Key.CAPS_LOCK;
            case SDL_SCANCODE_SPACE -> Key.SPACE;
            case SDL_SCANCODE_RETURN -> Key.ENTER;
            case SDL_SCANCODE_TAB -> Key.TAB;
            case SDL_SCANCODE_BACKSPACE -> Key.BACKSPACE;
            case SDL_SCANCODE_INSERT -> Key.INSERT;
            case SDL_SCANCODE_DELETE -> Key.DELETE;
            case SDL_SCANCODE_HOME -> Key.HOME;
            case SDL_SCANCODE_END -> Key.END;
            case SDL_SCANCODE_PAGEUP -> Key.PAGE_UP;
            case SDL_SCANCODE_PAGEDOWN -> Key.PAGE_DOWN;
            case SDL_SCANCODE_LSHIFT -> Key.LEFT_SHIFT;
            case SDL_SCANCODE_RSHIFT -> Key.RIGHT_SHIFT;
            case SDL_SCANCODE_LCTRL -> Key.LEFT_CTRL;
            case SDL_SCANCODE_RCTRL -> Key.RIGHT_CTRL;
            case SDL_SCANCODE_LALT -> Key.LEFT_ALT;
            case SDL_SCANCODE_RALT -> Key.RIGHT_ALT;
            case SDL_SCANCODE_MINUS -> Key.MINUS;
            case SDL_SCANCODE_EQUALS -> Key.EQUALS;
            case SDL_SCANCODE_COMMA -> Key.COMMA;
            case SDL_SCANCODE_PERIOD -> Key.PERIOD;
            case SDL_SCANCODE_SLASH -> Key.SLASH;
            case SDL_SCANCODE_BACKSLASH -> Key.BACKSLASH;
            case SDL_SCANCODE_SEMICOLON -> Key.SEMICOLON;
            case SDL_SCANCODE_APOSTROPHE -> Key.APOSTROPHE;
            case SDL_SCANCODE_GRAVE -> Key.GRAVE;
            case SDL_SCANCODE_LEFTBRACKET -> Key.LEFT_BRACKET;
            case SDL_SCANCODE_RIGHTBRACKET -> Key.RIGHT_BRACKET;
            case SDL_SCANCODE_KP_0 -> Key.KEYPAD_0;
            case SDL_SCANCODE_KP_1 -> Key.KEYPAD_1;
            case SDL_SCANCODE_KP_2 -> Key.KEYPAD_2;
            case SDL_SCANCODE_KP_3 -> Key.KEYPAD_3;
            case SDL_SCANCODE_KP_4 -> Key.KEYPAD_4;
            case SDL_SCANCODE_KP_5 -> Key.KEYPAD_5;
            case SDL_SCANCODE_KP_6 -> Key.KEYPAD_6;
            case SDL_SCANCODE_KP_7 -> Key.KEYPAD_7;
            case SDL_SCANCODE_KP_8 -> Key.KEYPAD_8;
            case SDL_SCANCODE_KP_9 -> Key.KEYPAD_9;
            case SDL_SCANCODE_KP_ENTER -> Key.KEYPAD_ENTER;
            case SDL_SCANCODE_KP_PLUS -> Key.KEYPAD_PLUS;
            case SDL_SCANCODE_KP_MINUS -> Key.KEYPAD_MINUS;
            case SDL_SCANCODE_KP_MULTIPLY -> Key.KEYPAD_MULTIPLY;
            case SDL_SCANCODE_KP_DIVIDE -> Key.KEYPAD_DIVIDE;
            case SDL_SCANCODE_KP_PERIOD -> Key.KEYPAD_PERIOD;
            default -> null;
        };
    }

    static @Nullable Key ofMouseButton(int button) {
        return switch (button) {
            case SDL_BUTTON_LEFT -> Key.MOUSE_LEFT;
            case SDL_BUTTON_MIDDLE -> Key.MOUSE_MIDDLE;
            case SDL_BUTTON_RIGHT -> Key.MOUSE_RIGHT;
            case SDL_BUTTON_X1 -> Key.MOUSE_BACK;
            case SDL_BUTTON_X2 -> Key.MOUSE_FORWARD;
            default -> null;
        };
    }

    static @Nullable Key ofGamepadButton(int button) {
        return switch (button) {
            case SDL_GAMEPAD_BUTTON_SOUTH -> Key.PAD_SOUTH;
            case SDL_GAMEPAD_BUTTON_EAST -> Key.PAD_EAST;
            case SDL_GAMEPAD_BUTTON_WEST -> Key.PAD_WEST;
            case SDL_GAMEPAD_BUTTON_NORTH -> Key.PAD_NORTH;
            case SDL_GAMEPAD_BUTTON_BACK -> Key.PAD_BACK;
            case SDL_GAMEPAD_BUTTON_START -> Key.PAD_START;
            case SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> Key.PAD_LEFT_SHOULDER;
            case SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> Key.PAD_RIGHT_SHOULDER;
            case SDL_GAMEPAD_BUTTON_DPAD_LEFT -> Key.PAD_LEFT;
            case SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> Key.PAD_RIGHT;
            case SDL_GAMEPAD_BUTTON_DPAD_DOWN -> Key.PAD_DOWN;
            case SDL_GAMEPAD_BUTTON_DPAD_UP -> Key.PAD_UP;
            case SDL_GAMEPAD_BUTTON_LEFT_STICK -> Key.LEFT_STICK_CLICK;
            case SDL_GAMEPAD_BUTTON_RIGHT_STICK -> Key.RIGHT_STICK_CLICK;
            default -> null;
        };
    }

    static @Nullable PadAxis ofGamepadAxis(int axis) {
        return switch (axis) {
            case SDL_GAMEPAD_AXIS_LEFTX -> PadAxis.LEFT_X;
            case SDL_GAMEPAD_AXIS_LEFTY -> PadAxis.LEFT_Y;
            case SDL_GAMEPAD_AXIS_RIGHTX -> PadAxis.RIGHT_X;
            case SDL_GAMEPAD_AXIS_RIGHTY -> PadAxis.RIGHT_Y;
            case SDL_GAMEPAD_AXIS_LEFT_TRIGGER -> PadAxis.LEFT_TRIGGER;
            case SDL_GAMEPAD_AXIS_RIGHT_TRIGGER -> PadAxis.RIGHT_TRIGGER;
            default -> null;
        };
    }

    /** Goes by a key's meaning and not its place, so that Ctrl+V and the like follow the player's layout. */
    static @Nullable TextEdit textEditOf(int keycode, int modifiers, boolean mac) {
        boolean alt = (modifiers & SDL_KMOD_ALT) != 0;
        boolean shift = (modifiers & SDL_KMOD_SHIFT) != 0;
        // Windows reports AltGr, which types characters, as Ctrl with Alt.
        boolean command = (modifiers & (mac ? SDL_KMOD_GUI : SDL_KMOD_CTRL)) != 0 && !alt;
        boolean word = mac ? alt : command;
        return switch (keycode) {
            case SDLK_LEFT -> word ? TextEdit.WORD_LEFT : command ? TextEdit.HOME : TextEdit.LEFT;
            case SDLK_RIGHT -> word ? TextEdit.WORD_RIGHT : command ? TextEdit.END : TextEdit.RIGHT;
            case SDLK_HOME -> TextEdit.HOME;
            case SDLK_END -> TextEdit.END;
            case SDLK_BACKSPACE -> word ? TextEdit.BACKSPACE_WORD : TextEdit.BACKSPACE;
            case SDLK_DELETE -> word ? TextEdit.DELETE_WORD : shift ? TextEdit.CUT : TextEdit.DELETE;
            case SDLK_INSERT -> command ? TextEdit.COPY : shift ? TextEdit.PASTE : null;
            case SDLK_A -> command ? TextEdit.SELECT_ALL : null;
            case SDLK_C -> command ? TextEdit.COPY : null;
            case SDLK_X -> command ? TextEdit.CUT : null;
            case SDLK_V -> command ? TextEdit.PASTE : null;
            default -> null;
        };
    }
}
