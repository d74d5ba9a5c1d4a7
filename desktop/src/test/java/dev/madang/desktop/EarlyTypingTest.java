package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLKeycode.*;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_B;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F1;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_H;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_I;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_O;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_TAB;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_X;

import dev.madang.desktop.internal.stage.StageDisplay;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDL_Event;

/** In a slow frame, keys arrive together with the one that gives a field the focus. */
class EarlyTypingTest {
    private final StageFixture fixture = new StageFixture();
    private String name = "";

    @Test
    void keysThatComeWithTheFocusAreTyped() {
        try (StageDisplay display = CanvasFixture.open(spec -> new StageDisplay(fixture.stage, spec))) {
            fixture.showMenu(ui -> {
                ui.button("Play");
                name = ui.textField("Name", name, 20);
            });
            press(SDL_SCANCODE_X, 0);
            press(SDL_SCANCODE_TAB, 0);
            press(SDL_SCANCODE_H, SDL_KMOD_LSHIFT);
            press(SDL_SCANCODE_B, SDL_KMOD_LCTRL);
            press(SDL_SCANCODE_F1, 0);
            press(SDL_SCANCODE_I, 0);
            display.poll(() -> {});
            fixture.frame();
            assertThat(name).isEqualTo("Hi");

            // From here on SDL sends the text itself.
            press(SDL_SCANCODE_O, 0);
            display.poll(() -> {});
            fixture.frame();
            assertThat(name).isEqualTo("Hi");
        }
    }

    private static void press(int scancode, int modifiers) {
        try (SDL_Event event = SDL_Event.calloc()) {
            event.key()
                    .type(SDL_EVENT_KEY_DOWN)
                    .scancode(scancode)
                    .mod((short) modifiers)
                    .down(true);
            SDL_PushEvent(event);
        }
    }
}
