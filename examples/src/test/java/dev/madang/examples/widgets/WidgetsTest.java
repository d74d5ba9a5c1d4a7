package dev.madang.examples.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.UiStyle;
import dev.madang.math.Color;
import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Picture;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WidgetsTest {
    private static final Color PANEL = UiStyle.DEFAULT.background();
    private static final Color PROMPT = PANEL.withAlpha(1).lerp(UiStyle.DEFAULT.accent(), 0.55f);
    private static final Color MINT = Widgets.PAINTS.get(2).color();

    @TempDir
    Path folder;

    @Test
    void aRealWindowsMenuTakesTextClicksAndANewBinding() {
        Path report = folder.resolve("report.json");
        String[] flags = {"--size", "640x440", "--report", report.toString()};
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child game = screen.start(Child.java(Widgets.class, flags))) {
            ScreenWindow window = screen.windowOf(game);
            await(window, "the hangar", picture -> picture.has(PANEL, 22, 220));

            screen.xdotool("type", "Wasp");
            screen.xdotool("key", "ctrl+a", "ctrl+c", "End", "space", "ctrl+v", "BackSpace", "Tab", "Right");
            click(screen, window, 40, 205);
            click(screen, window, 100, 297);
            await(window, "a mint ship", picture -> picture.count(MINT) > 100);

            click(screen, window, 186, 390);
            await(window, "the settings", picture -> picture.has(PANEL, 550, 40) && !picture.has(PANEL, 22, 220));
            screen.xdotool("key", "Left");
            await(window, "the controls", picture -> picture.has(PANEL, 86, 300));
            screen.xdotool("key", "Down", "Return");
            await(window, "the prompt", picture -> picture.has(PROMPT, 260, 150));
            screen.xdotool("key", "k");
            Path bindings = screen.settingsFolder(Widgets.class, "default").resolve("settings.ini");
            Await.until("the saved bindings", () -> Files.exists(bindings), saved -> saved);
            assertThat(bindings).content().contains("Move up = K, LEFT_STICK_UP");

            screen.xdotool("key", "Escape");
            await(window, "the hangar", picture -> !picture.has(PANEL, 550, 40) && picture.has(PANEL, 22, 220));
            screen.xdotool("key", "Escape");
            await(window, "no menu", picture -> !picture.has(PANEL, 22, 220));
            click(screen, window, 100, 297);
            screen.xdotool("keydown", "k");
            await(window, "the ship higher up", picture -> picture.has(MINT, 430, 1));

            assertThat(game.terminate()).as(game::errors).isZero();
            assertThat(report)
                    .content()
                    .contains("\"name\" : \"Wasp Was\"", "\"speed\" : 4.5", "\"shield\" : false", "\"flares\" : 1");
        }
    }

    private static void click(VirtualScreen screen, ScreenWindow window, int x, int y) {
        window.pointAt(x, y);
        screen.xdotool("click", 1);
    }

    private static void await(ScreenWindow window, String what, Predicate<Picture> check) {
        Await.until(what, window::grab, check);
    }
}
