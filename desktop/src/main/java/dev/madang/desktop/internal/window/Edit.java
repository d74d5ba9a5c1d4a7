package dev.madang.desktop.internal.window;

import static org.lwjgl.sdl.SDLKeycode.*;

import org.jspecify.annotations.Nullable;

/** What a key does in a text field. */
public enum Edit {
    LEFT,
    RIGHT,
    WORD_LEFT,
    WORD_RIGHT,
    HOME,
    END,
    BACKSPACE,
    DELETE,
    BACKSPACE_WORD,
    DELETE_WORD,
    SELECT_ALL,
    COPY,
    CUT,
    PASTE;

    /** Goes by a key's meaning and not its place, so that Ctrl+V and the like follow the player's layout. */
    static @Nullable Edit of(int keycode, int modifiers, boolean mac) {
        boolean alt = (modifiers & SDL_KMOD_ALT) != 0;
        boolean shift = (modifiers & SDL_KMOD_SHIFT) != 0;
        // Windows reports AltGr, which types characters, as Ctrl with Alt.
        boolean command = (modifiers & (mac ? SDL_KMOD_GUI : SDL_KMOD_CTRL)) != 0 && !alt;
        boolean word = mac ? alt : command;
        return switch (keycode) {
            case SDLK_LEFT -> word ? WORD_LEFT : command ? HOME : LEFT;
            case SDLK_RIGHT -> word ? WORD_RIGHT : command ? END : RIGHT;
            case SDLK_HOME -> HOME;
            case SDLK_END -> END;
            case SDLK_BACKSPACE -> word ? BACKSPACE_WORD : BACKSPACE;
            case SDLK_DELETE -> word ? DELETE_WORD : shift ? CUT : DELETE;
            case SDLK_INSERT -> command ? COPY : shift ? PASTE : null;
            case SDLK_A -> command ? SELECT_ALL : null;
            case SDLK_C -> command ? COPY : null;
            case SDLK_X -> command ? CUT : null;
            case SDLK_V -> command ? PASTE : null;
            default -> null;
        };
    }
}
