package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLKeycode.*;

import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDL_Event;

/** In a slow frame, keys arrive together with the one that gives a field the focus. */
class EarlyTypingTest {
    private final Desk desk = new Desk();
    private String name = "";

    @Test
    void keysThatComeWithTheFocusAreTyped() {
        try (StageDisplay display = Easel.open(spec -> new StageDisplay(desk.stage, spec))) {
            desk.showMenu(ui -> {
                ui.button("Play");
                name = ui.textField("Name", name, 20);
            });
            press(Key.X, 0);
            press(Key.TAB, 0);
            press(Key.H, SDL_KMOD_LSHIFT);
            press(Key.B, SDL_KMOD_LCTRL);
            press(Key.F1, 0);
            press(Key.I, 0);
            display.poll(() -> {});
            desk.frame();
            assertThat(name).isEqualTo("Hi");

            // From here on SDL sends the text itself.
            press(Key.O, 0);
            display.poll(() -> {});
            desk.frame();
            assertThat(name).isEqualTo("Hi");
        }
    }

    private static void press(Key key, int modifiers) {
        try (SDL_Event event = SDL_Event.calloc()) {
            event.key()
                    .type(SDL_EVENT_KEY_DOWN)
                    .scancode(key.code)
                    .mod((short) modifiers)
                    .down(true);
            SDL_PushEvent(event);
        }
    }
}
