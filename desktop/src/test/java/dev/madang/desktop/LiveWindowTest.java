package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.settings.Stored;
import dev.madang.math.Vec2;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.VirtualScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveWindowTest {
    /** Counts its runs, prints its window's size, and changes the window at a key. */
    public static final class Changing extends Game2D {
        record Visits(int count) {}

        private final Stored<Visits> visits = settings().stored("visits", new Visits(0));
        private Vec2 size = Vec2.ZERO;

        Changing() {
            window().setSize(200, 100);
        }

        @Override
        protected void start() {
            visits.set(new Visits(visits.get().count() + 1));
            System.out.println("Visit " + visits.get().count() + ": "
                    + texts().get("settings.title").length());
        }

        @Override
        protected void update(Canvas canvas) {
            if (input().justPressed(Key.S)) {
                window().setSize(0, 0).setSize(320, 240).setVsync(false).setTitle("Changed");
            } else if (input().justPressed(Key.F)) {
                window().setFullscreen(!window().isFullscreen());
            } else if (input().justPressed(Key.M)) {
                window().setMonitor(7).setSize(9000, 300);
                System.out.println("Monitor " + window().monitor() + " of " + window().monitors());
            }
            if (!size.equals(canvas.screenSize())) {
                size = canvas.screenSize();
                System.out.println("Size " + (int) size.x() + "x" + (int) size.y());
            }
        }

        public static void main(String[] args) {
            new Changing().run(args);
        }
    }

    @TempDir
    Path folder;

    @AutoClose
    VirtualScreen screen;

    private Path file;

    @BeforeEach
    void startScreen() {
        screen = new VirtualScreen(folder);
        file = screen.settingsFolder(Changing.class, "default").resolve("settings.ini");
    }

    @Test
    void theWindowChangesWhileItRunsAndOpensSoTheNextTime() {
        try (Child game = screen.start(Child.java(Changing.class))) {
            game.awaitLine("Size 200x100");
            screen.windowOf(game);
            screen.xdotool("key", "f");
            game.awaitLine("Size 1280x800");
            screen.xdotool("key", "s");
            game.await(
                    "a warning",
                    () -> game.errors()
                            .lines()
                            .filter(line -> line.contains("0x0"))
                            .findFirst());
            screen.xdotool("key", "f");
            game.awaitLine("Size 320x240");
            assertThat(screen.windowOf(game).title()).isEqualTo("Changed");
            screen.xdotool("key", "m");
            assertThat(game.awaitLine("Monitor 0 of")).contains("width=1280, height=800");
            game.awaitLine("Size 1280x300");
            assertThat(game.terminate()).isZero();
        }

        assertThat(file).content().contains("monitor = 7", "vsync = false").doesNotContain("fullscreen");
        assertThat(run()).contains("Visit 2", "Size 1280x300");
        assertThat(run("--profile", "Mina")).contains("Visit 1", "Size 200x100");
        assertThat(screen.settingsFolder(Changing.class, "mina").resolve("visits.json"))
                .exists();
    }

    @Test
    void flagsWinAndAreNotStoredAndHeadlessAndScreenshotRunsTouchNothing() throws IOException {
        String stored = "size = 300x300\nfullscreen = true\nlanguage = ko\n";
        Files.createDirectories(file.getParent());
        Files.writeString(file, stored);

        assertThat(run("--headless")).contains("Visit 1: 8", "Size 200x100");
        assertThat(run("--screenshot", folder.resolve("shot.png").toString())).contains("Visit 1: 8", "Size 200x100");
        assertThat(file.getParent().toFile().list()).containsExactly("settings.ini");
        assertThat(run("--size", "400x200")).contains("Visit 1: 2", "Size 400x200");
        assertThat(file).content().isEqualTo(stored);
    }

    private String run(String... flags) {
        ProcessBuilder command = Child.java(Changing.class, flags);
        command.command().add("--ticks=2");
        try (Child game = screen.start(command)) {
            assertThat(game.awaitExit()).as(game::errors).isZero();
            return game.output();
        }
    }
}
