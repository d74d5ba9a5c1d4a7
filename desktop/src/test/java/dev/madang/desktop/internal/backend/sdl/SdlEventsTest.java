package dev.madang.desktop.internal.backend.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLMouse.SDL_SetWindowRelativeMouseMode;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_GetCurrentWindow;

import dev.madang.UserError;
import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.WindowSpec;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDL_Event;

class SdlEventsTest {
    private final List<Object> motion = new ArrayList<>();
    private final InputSink sink = (InputSink) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {InputSink.class}, (self, method, arguments) -> {
                if (method.getName().equals("motion")) {
                    motion.addAll(List.of(arguments));
                }
                return null;
            });

    @Test
    void onlyAFreeMousesMotionFollowsTheDisplaysScale() {
        SdlWindow window = open();
        long handle = SDL_GL_GetCurrentWindow();
        try (window;
                SdlEvents events = new SdlEvents(handle, () -> new Viewport(200, 100, 2))) {
            move(events);
            SDL_SetWindowRelativeMouseMode(handle, true);
            move(events);
        }

        assertThat(motion).containsExactly(5f, -2f, 10f, -4f);
    }

    private void move(SdlEvents events) {
        try (SDL_Event event = SDL_Event.calloc()) {
            event.motion().type(SDL_EVENT_MOUSE_MOTION).xrel(10).yrel(4);
            SDL_PushEvent(event);
        }
        events.dispatch(sink);
    }

    private static SdlWindow open() {
        try {
            return SdlWindow.open(new WindowSpec("Test", 200, 100, true, false, null, false, true));
        } catch (UserError e) {
            assumeTrue(System.getenv("CI") != null, e.getMessage());
            throw e;
        }
    }
}
