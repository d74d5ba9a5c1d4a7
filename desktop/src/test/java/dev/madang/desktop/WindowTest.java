package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Picture;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowTest {
    /** Prints what it is given. */
    public static final class Echo extends Game2D {
        Echo() {
            window().setSize(200, 100);
            camera().setBackground(Colors.TEAL);
        }

        @Override
        protected void update(Canvas canvas) {
            for (Key key : Key.values()) {
                if (input().justPressed(key)) {
                    System.out.println(key + " down at " + input().screenCursor() + " " + input().cursor());
                }
                if (input().justReleased(key)) {
                    System.out.println(key + " up");
                }
            }
        }

        public static void main(String[] args) {
            new Echo().run(args);
        }
    }

    @TempDir
    Path folder;

    @AutoClose
    VirtualScreen screen;

    @BeforeEach
    void startScreen() {
        screen = new VirtualScreen(folder);
    }

    @Test
    void aDenseMonitorEnlargesTheWindowAndKeepsTheCursorInPoints() {
        ProcessBuilder command = Child.java(Echo.class);
        command.environment().put("SDL_VIDEO_X11_SCALING_FACTOR", "2");
        try (Child echo = screen.start(command)) {
            ScreenWindow window = shown(echo);
            assertThat(window.grab().size()).isEqualTo(new Vec2(400, 200));

            window.pointAt(300, 50);
            screen.xdotool("click", 3);

            assertThat(echo.awaitLine("MOUSE_RIGHT down")).endsWith(new Vec2(150, 75) + " " + new Vec2(1, 0.5f));
        }
    }

    @Test
    void losingFocusReleasesKeysAndSigtermEndsCleanly() {
        try (Child first = screen.start(Child.java(Echo.class))) {
            shown(first).moveTo(0, 0);
            screen.xdotool("keydown", "w");
            first.awaitLine("W down");

            try (Child second = screen.start(Child.java(Echo.class))) {
                shown(second);
                first.awaitLine("W up");
            }
            assertThat(first.terminate()).isZero();
        }
    }

    @Test
    void fullScreenFillsTheMonitor() throws IOException {
        Path png = folder.resolve("full.png");
        try (Child echo =
                screen.start(Child.java(Echo.class, "--fullscreen", "--ticks", "2", "--screenshot", png.toString()))) {
            assertThat(echo.awaitExit()).isZero();
        }

        assertThat(Picture.read(png).size()).isEqualTo(new Vec2(1280, 800));
    }

    @Test
    void aMissingMonitorIsOneLineThatListsTheOthers() {
        try (Child echo = screen.start(Child.java(Echo.class, "--monitor", "1"))) {
            assertThat(echo.awaitExit()).isEqualTo(2);
            assertThat(echo.errors()).hasLineCount(1).contains("no monitor 1", "0 (", "1280x800");
        }
    }

    private ScreenWindow shown(Child echo) {
        ScreenWindow window = screen.windowOf(echo);
        Await.until("the first frame", () -> window.grab().count(Colors.TEAL), count -> count > 0);
        return window;
    }
}
