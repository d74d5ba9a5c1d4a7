package dev.madang.desktop.internal.backend.sdl;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLInit.*;

import dev.madang.desktop.Key;
import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.desktop.internal.backend.PadAxis;
import org.lwjgl.sdl.SDL_Event;

/** Opens gamepads as they come. Each takes the lowest free number, and keeps it until it is unplugged. */
final class Gamepads {
    /** SDL gives no device this id. */
    private static final int FREE = 0;

    private final int[] ids = new int[InputSink.MAX_GAMEPADS];
    private boolean started;

    /** SDL then announces those that are already plugged in, as it does later ones. */
    void start() {
        if (!started && !SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
            System.getLogger(Gamepads.class.getName())
                    .log(System.Logger.Level.WARNING, "Gamepads will not work: " + SDL_GetError());
        }
        started = true;
    }

    void dispatch(SDL_Event event, InputSink sink) {
        switch (event.type()) {
            case SDL_EVENT_GAMEPAD_ADDED -> {
                int id = event.gdevice().which();
                int pad = numberOf(FREE);
                if (pad >= 0 && numberOf(id) < 0 && SDL_OpenGamepad(id) != 0) {
                    ids[pad] = id;
                    sink.padConnected(pad, true);
                }
            }
            case SDL_EVENT_GAMEPAD_REMOVED -> {
                int pad = numberOf(event.gdevice().which());
                if (pad >= 0) {
                    SDL_CloseGamepad(SDL_GetGamepadFromID(ids[pad]));
                    ids[pad] = FREE;
                    sink.padConnected(pad, false);
                }
            }
            case SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDL_EVENT_GAMEPAD_BUTTON_UP -> {
                int pad = numberOf(event.gbutton().which());
                Key button = KeyCodes.ofGamepadButton(event.gbutton().button());
                if (pad >= 0 && button != null) {
                    sink.padButton(pad, button, event.gbutton().down());
                }
            }
            case SDL_EVENT_GAMEPAD_AXIS_MOTION -> {
                int pad = numberOf(event.gaxis().which());
                PadAxis axis = KeyCodes.ofGamepadAxis(event.gaxis().axis());
                if (pad >= 0 && axis != null) {
                    sink.padAxis(pad, axis, Math.max(-1, event.gaxis().value() / (float) Short.MAX_VALUE));
                }
            }
            default -> {}
        }
    }

    private int numberOf(int id) {
        for (int pad = 0; pad < ids.length; pad++) {
            if (ids[pad] == id) {
                return pad;
            }
        }
        return -1;
    }
}
