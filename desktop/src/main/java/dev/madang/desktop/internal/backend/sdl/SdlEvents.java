package dev.madang.desktop.internal.backend.sdl;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLKeyboard.*;
import static org.lwjgl.sdl.SDLKeycode.*;
import static org.lwjgl.sdl.SDLMouse.SDL_GetWindowRelativeMouseMode;
import static org.lwjgl.sdl.SDLScancode.*;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;

import dev.madang.desktop.Key;
import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.desktop.internal.backend.InputSink.Caret;
import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.desktop.internal.backend.Viewport;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_TextEditingEvent;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/** Turns a window's SDL events into calls to a sink. SDL measures from the top left, in the system's units. */
final class SdlEvents implements AutoCloseable {
    final Gamepads gamepads = new Gamepads();

    private final long window;
    private final Supplier<Viewport> viewport;
    private final SDL_Event event = SDL_Event.calloc();
    private @Nullable Caret caret;

    SdlEvents(long window, Supplier<Viewport> viewport) {
        this.window = window;
        this.viewport = viewport;
    }

    void dispatch(InputSink sink) {
        follow(sink.caret());
        // A captured mouse gives the device's own counts, which no display has scaled.
        boolean captured = SDL_GetWindowRelativeMouseMode(window);
        while (SDL_PollEvent(event)) {
            switch (event.type()) {
                case SDL_EVENT_QUIT, SDL_EVENT_WINDOW_CLOSE_REQUESTED -> sink.quit();
                case SDL_EVENT_WINDOW_FOCUS_LOST -> sink.focusLost();
                case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> key(sink, event.key());
                case SDL_EVENT_TEXT_INPUT ->
                    sink.text(Objects.requireNonNullElse(event.text().textString(), ""));
                case SDL_EVENT_TEXT_EDITING -> compose(sink, event.edit());
                case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> {
                    moveCursor(sink, event.button().x(), event.button().y());
                    Key button = KeyCodes.ofMouseButton(
                            Byte.toUnsignedInt(event.button().button()));
                    if (button != null) {
                        sink.button(button, event.button().down());
                    }
                }
                case SDL_EVENT_MOUSE_MOTION -> {
                    moveCursor(sink, event.motion().x(), event.motion().y());
                    float scale = captured ? 1 : pointsPerUnit(viewport.get());
                    sink.motion(event.motion().xrel() * scale, -event.motion().yrel() * scale);
                }
                case SDL_EVENT_MOUSE_WHEEL -> sink.wheel(event.wheel().y());
                default -> gamepads.dispatch(event, sink);
            }
        }
        follow(sink.caret());
    }

    @Override
    public void close() {
        event.free();
    }

    private void key(InputSink sink, SDL_KeyboardEvent key) {
        if (key.down() && caret == null && sink.caret() != null) {
            typeEarly(sink, key);
        }
        TextEdit edit =
                key.down() ? KeyCodes.textEditOf(key.key(), key.mod(), Platform.get() == Platform.MACOSX) : null;
        if (edit != null) {
            sink.edit(edit, (key.mod() & SDL_KMOD_SHIFT) != 0);
        }
        if (!key.repeat()) {
            // These two go by meaning and not by place, for those who have swapped them.
            Key pressed = switch (key.key()) {
                case SDLK_ESCAPE -> Key.ESCAPE;
                case SDLK_CAPSLOCK -> Key.CAPS_LOCK;
                default -> KeyCodes.ofScancode(key.scancode());
            };
            if (pressed != null) {
                sink.button(pressed, key.down());
            }
        }
    }

    /** A field that took the focus within this batch of events gets no text from SDL, which made the batch before. */
    private static void typeEarly(InputSink sink, SDL_KeyboardEvent key) {
        int character = SDL_GetKeyFromScancode(key.scancode(), key.mod(), false);
        boolean shortcut = (key.mod() & (SDL_KMOD_CTRL | SDL_KMOD_LALT | SDL_KMOD_GUI)) != 0;
        if (!shortcut && Character.isValidCodePoint(character) && !Character.isISOControl(character)) {
            sink.text(Character.toString(character));
        }
    }

    private static void compose(InputSink sink, SDL_TextEditingEvent edit) {
        String text = Objects.requireNonNullElse(edit.textString(), "");
        // SDL counts code points, and gives -1 where the input method does not say.
        boolean placed = edit.start() >= 0 && edit.start() <= text.codePointCount(0, text.length());
        sink.composition(text, placed ? text.offsetByCodePoints(0, edit.start()) : text.length());
    }

    private void moveCursor(InputSink sink, float x, float y) {
        Viewport area = viewport.get();
        float scale = pointsPerUnit(area);
        sink.cursor(x * scale, area.height() / area.pixelsPerPoint() - y * scale);
    }

    /** Text input is on only while a field wants it, or an input method would swallow the keys of play. */
    private void follow(@Nullable Caret wanted) {
        if (Objects.equals(wanted, caret)) {
            return;
        }
        boolean sameSession = caret != null && wanted != null && caret.session() == wanted.session();
        if (caret != null && !sameSession) {
            // Only Windows heeds the first call. Elsewhere, it takes a stop to make an input method start afresh.
            SDL_ClearComposition(window);
            SDL_StopTextInput(window);
        }
        if (wanted != null) {
            placeCandidates(wanted);
            if (!sameSession) {
                SDL_StartTextInput(window);
            }
        }
        caret = wanted;
    }

    private void placeCandidates(Caret at) {
        Viewport area = viewport.get();
        float scale = pointsPerUnit(area);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect.Buffer line = SDL_Rect.calloc(1, stack)
                    .x(Math.round(at.x() / scale))
                    .y(Math.round((area.height() / area.pixelsPerPoint() - at.top()) / scale))
                    .w(1)
                    .h(Math.round(at.height() / scale));
            SDL_SetTextInputArea(window, line, 0);
        }
    }

    private float pointsPerUnit(Viewport area) {
        return SDL_GetWindowPixelDensity(window) / area.pixelsPerPoint();
    }
}
