package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Needs;
import dev.madang.testsupport.Picture;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types Korean through a real input method, IBus, which runs with a home and a screen of its own. */
class InputMethodTest {
    /** Prints two fields, and which has the keys, whenever that changes. A third is a model of what the first will show. */
    public static final class Form extends Game2D {
        private final PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        private final String[] texts = {"", ""};
        private String printed = "";

        @Override
        protected void update(Canvas canvas) {
            StringBuilder state = new StringBuilder();
            ui().panel(Panel.at(Anchor.TOP_LEFT).withMargin(0, 0).asMenu(), () -> {
                for (int i = 0; i < texts.length; i++) {
                    texts[i] = ui().textField("", texts[i], 20);
                    state.append(ui().isActive() ? "[" + texts[i] + "]" : "(" + texts[i] + ")");
                }
                ui().textField("", "안녕", 20);
            });
            if (!printed.contentEquals(state)) {
                printed = state.toString();
                out.println(printed);
            }
        }

        public static void main(String[] args) {
            new Form().run(args);
        }
    }

    @TempDir
    Path home;

    @Test
    void aSyllableThatIsBeingComposedStaysInItsFieldWhenAnotherIsClicked() throws IOException {
        Needs.program("ibus-daemon");
        Needs.program("ibus-setup-hangul");
        Needs.program("xprop");
        Path settings = Files.createDirectories(home.resolve(".config/glib-2.0/settings"));
        Files.writeString(
                settings.resolve("keyfile"), "[org/freedesktop/ibus/engine/hangul]\ninitial-input-mode='hangul'\n");
        try (VirtualScreen screen = new VirtualScreen(home);
                Child daemon =
                        screen.start(atHome("ibus-daemon", "--xim", "--panel=disable", "--emoji-extension=disable"))) {
            awaitOutput(screen, "ibus", "xprop", "-root", "XIM_SERVERS");
            try (Child game = screen.start(atHome(Child.java(Form.class, "--size", "320x160")))) {
                ScreenWindow window = screen.windowOf(game);
                game.awaitLine("[]()");
                Await.until(
                        "the Korean engine",
                        () -> {
                            output(screen, "ibus", "engine", "hangul");
                            return output(screen, "ibus", "engine");
                        },
                        engine -> engine.contains("hangul"));

                // 안녕, of which the second syllable is still open.
                screen.xdotool("type", "dkssud");
                game.awaitLine("[안]()");
                Await.until("the composition", window::grab, InputMethodTest::firstFieldMatchesTheModel);
                window.pointAt(140, 66);
                screen.xdotool("click", 1);
                game.awaitLine(")[");
                // 가가, of which the first is committed.
                screen.xdotool("type", "rkrk");

                assertThat(game.awaitLine("가]")).isEqualTo("(안녕)[가]");
            } finally {
                daemon.terminate();
            }
        }
    }

    /** A composition shows only on the screen. This looks above its underline, and short of the caret. */
    private static boolean firstFieldMatchesTheModel(Picture picture) {
        return Arrays.equals(
                picture.image().getRGB(24, 24, 24, 14, null, 0, 24),
                picture.image().getRGB(24, 102, 24, 14, null, 0, 24));
    }

    private void awaitOutput(VirtualScreen screen, String text, String... command) {
        Await.until(text + " from " + command[0], () -> output(screen, command), output -> output.contains(text));
    }

    private String output(VirtualScreen screen, String... command) {
        try (Child child = screen.start(atHome(command))) {
            child.awaitExit();
            return child.output();
        }
    }

    private ProcessBuilder atHome(String... command) {
        return atHome(new ProcessBuilder(command));
    }

    private ProcessBuilder atHome(ProcessBuilder command) {
        command.environment()
                .keySet()
                .removeIf(name -> List.of("XDG_", "IBUS_", "WAYLAND_").stream().anyMatch(name::startsWith));
        command.environment().put("HOME", home.toString());
        command.environment().put("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.resolve("no-bus"));
        command.environment().put("GSETTINGS_BACKEND", "keyfile");
        command.environment().put("XMODIFIERS", "@im=ibus");
        command.environment().put("LC_ALL", "C.UTF-8");
        return command;
    }
}
