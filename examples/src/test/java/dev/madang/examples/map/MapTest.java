package dev.madang.examples.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Picture;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapTest {
    private static final String CAVE = "src/test/resources/dev/madang/examples/map/cave.tmx";
    private static final Color ROCK = Color.hex(0x806040);
    private static final Color COIN = Color.hex(0xFFD700);
    private static final Color LEAF = Color.hex(0x008000);

    @TempDir
    Path folder;

    @Test
    void theViewerFitsPansZoomsAndReportsItsLayers() throws IOException {
        Path report = folder.resolve("report.json");
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child viewer = screen.start(
                        Child.java(MapViewer.class, CAVE, "--size", "240x120", "--report", report.toString()))) {
            ScreenWindow window = screen.windowOf(viewer);
            Predicate<Picture> fitted = picture -> picture.count(ROCK) == 240 * 40 && picture.has(LEAF, 239, 0);
            Await.until("the whole map", window::grab, fitted);

            window.pointAt(100, 60);
            screen.xdotool("click", 4);
            // It grows from 40 pixels to 48, and the cursor hides some of them.
            Await.until("a larger coin", () -> window.grab().count(COIN), count -> count > 44 * 44);
            screen.xdotool("mousedown", 1, "mousemove_relative", 30, 0);
            Await.until(
                    "the coin to follow the cursor",
                    () -> window.grab().find(COIN).orElse(Vec2.ZERO),
                    place -> place.distanceTo(new Vec2(130, 60)) < 2);
            screen.xdotool("mouseup", 1);
            window.focus();
            screen.xdotool("key", "f");
            Await.until("the whole map again", window::grab, fitted);

            assertThat(viewer.terminate()).isZero();
        }

        assertThat(Files.readString(report)).containsIgnoringWhitespaces("""
                "layers": [{"name": "ground", "filled": 6, "flipped": 1}, {"name": "leaves", "filled": 1, "flipped": 0}]""");
    }

    @Test
    void aDedicatedServerBuildsTheLevelWithNoGraphics() throws IOException {
        ProcessBuilder command =
                Child.java(Cave.class, "--server", "--port", "0", "--ticks", "2", "--report", "report.json");
        command.command().add(1, "-Xlog:class+load:file=classes.log");
        try (Child server = Child.start(command.directory(folder.toFile()))) {
            assertThat(server.awaitExit()).as(server::errors).isZero();
        }

        assertThat(Files.readString(folder.resolve("report.json")))
                .containsIgnoringWhitespaces("\"terrain\": 1")
                .containsIgnoringWhitespaces("\"worth\": 5");
        assertThat(Files.readString(folder.resolve("classes.log")))
                .contains("TiledMap")
                .doesNotContain("org.lwjgl.", "java.awt.", "dev.madang.desktop.");
    }

    @Test
    void inAGameAnActorIsDrawnInPlaceOfItsObject() throws IOException {
        Path png = folder.resolve("cave.png");
        try (Child game = Child.start(Child.java(
                Cave.class, "--headless", "--size", "240x120", "--ticks", "2", "--screenshot", png.toString()))) {
            assertThat(game.awaitExit()).as(game::errors).isZero();
        }
        Picture picture = Picture.read(png);

        assertThat(picture.has(Colors.RED, 100, 60)).isTrue();
        assertThat(picture.count(COIN)).isZero();
        assertThat(picture.count(ROCK) + picture.count(LEAF)).isEqualTo(7 * 40 * 40);
    }
}
