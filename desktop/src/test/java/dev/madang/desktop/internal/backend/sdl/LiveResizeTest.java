package dev.madang.desktop.internal.backend.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_PushEvent;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_EVENTS;
import static org.lwjgl.sdl.SDLInit.SDL_Init;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDL_Event;

/** X11 never blocks in a resize, so these send the events that SDL sends on the systems that do. */
class LiveResizeTest {
    private LiveResize liveResize;
    private int frames;

    @BeforeEach
    void start() {
        SdlVideo.load();
        assertThat(SDL_Init(SDL_INIT_EVENTS)).isTrue();
        liveResize = new LiveResize();
    }

    @AfterEach
    void stop() {
        liveResize.close();
        SdlVideo.stop();
    }

    @Test
    void eachLiveExposeDuringAPumpRunsOneFrame() {
        liveResize.during(() -> expose(1, 0, 1), () -> {
            frames++;
            expose(1);
        });
        expose(1);

        assertThat(frames).isEqualTo(2);
    }

    @Test
    void aCrashInSuchAFrameComesOutOfThePump() {
        Runnable crash = () -> {
            frames++;
            throw new IllegalStateException("Crash");
        };

        assertThatThrownBy(() -> liveResize.during(() -> expose(1, 1), crash)).hasMessage("Crash");
        assertThat(frames).isEqualTo(1);
    }

    private static void expose(int... liveFlags) {
        for (int live : liveFlags) {
            try (SDL_Event event = SDL_Event.calloc()) {
                event.window().type(SDL_EVENT_WINDOW_EXPOSED).data1(live);
                SDL_PushEvent(event);
            }
        }
    }
}
