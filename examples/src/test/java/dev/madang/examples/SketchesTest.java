package dev.madang.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.madang.examples.face.Face;
import dev.madang.examples.gallery.Gallery;
import dev.madang.examples.solarsystem.SolarSystem;
import dev.madang.examples.star.Star;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SketchesTest {
    @TempDir
    Path folder;

    @Test
    void theStarHasItsSizeAndTurnsLeftAtHalfATurnASecond() throws IOException {
        Picture picture = screenshot(Star.class, 30);

        // The view is 2 units high, so the radii are 80 and 50 pixels.
        assertThat((double) picture.count(Colors.GOLD))
                .isCloseTo(5 * 80 * 50 * Math.sin(Math.PI / 5), withinPercentage(3));
        assertThat(picture.has(Colors.GOLD, 300 - 75, 200)).isTrue();
        assertThat(picture.has(Colors.WHITE, 300 + 55, 200)).isTrue();
        assertThat(Files.readAllLines(Path.of("src/main/java/dev/madang/examples/star/Star.java")))
                .hasSizeLessThanOrEqualTo(15);
    }

    @Test
    void theSameTicksGiveTheSamePicture() throws IOException {
        Picture picture = screenshot(Gallery.class, 20);

        assertThat(picture.count(Color.hex(0x8E6BBF))).as("the polygons").isGreaterThan(1000);
        assertThat(screenshot(Gallery.class, 20).pixels()).isEqualTo(picture.pixels());
    }

    @Test
    void theMoonStaysWithTheEarthAndTheEarthWithTheSun() throws IOException {
        Picture picture = screenshot(SolarSystem.class, 100);
        Vec2 earth = picture.find(Color.hex(0x4D9DE0)).orElseThrow();
        Vec2 moon = picture.find(Color.hex(0xD9D9D9)).orElseThrow();
        float pixelsPerUnit = 400 / 12.4f;

        assertThat(earth.distanceTo(new Vec2(300, 200)) / pixelsPerUnit).isCloseTo(3.6f, withinPercentage(2));
        assertThat(moon.distanceTo(earth) / pixelsPerUnit).isCloseTo(0.55f, withinPercentage(10));
    }

    @Test
    void theFaceLooksAheadUntilTheMouseMoves() throws IOException {
        Vec2 skin = screenshot(Face.class, 1).find(Color.hex(0xFFCB47)).orElseThrow();

        assertThat(skin.x()).isCloseTo(300, withinPercentage(0.5));
    }

    @Test
    void aSketchLoadsNoNetworkCodeAndWithNothingToDrawOnNoGraphics() throws IOException {
        String[] network = {"io.netty.", "sun.nio.ch.Net ", "java.net.Socket ", "java.net.DatagramSocket "};
        String png = folder.resolve("gallery.png").toString();

        assertThat(classesLoaded("--screenshot", png)).contains("org.lwjgl.").doesNotContain(network);
        assertThat(classesLoaded())
                .contains("Gallery")
                .doesNotContain(network)
                .doesNotContain("org.lwjgl.", "java.awt.");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDisplayThatCannotBeOpenedIsOneLine() {
        ProcessBuilder command = Child.java(Star.class, "--ticks", "1");
        command.environment().put("DISPLAY", "malformed");
        // Or SDL would go on to find the desktop of someone who uses Wayland.
        command.environment().put("XDG_RUNTIME_DIR", folder.toString());
        command.environment().put("XDG_CONFIG_HOME", folder.toString());
        try (Child star = Child.start(command)) {
            assertThat(star.awaitExit()).isEqualTo(2);
            assertThat(star.errors()).hasLineCount(1).contains("Cannot open the display", "--headless");
        }
    }

    private Picture screenshot(Class<?> sketch, int ticks) throws IOException {
        Path png = folder.resolve("screenshot.png");
        try (Child child = Child.start(Child.java(
                sketch, "--headless", "--size", "600x400", "--ticks", "" + ticks, "--screenshot", png.toString()))) {
            assertThat(child.awaitExit()).as(child::errors).isZero();
            assertThat(child.errors()).doesNotContain("WARNING");
        }
        return Picture.read(png);
    }

    private String classesLoaded(String... flags) throws IOException {
        ProcessBuilder command = Child.java(Gallery.class, "--headless", "--ticks", "2");
        command.command().addAll(List.of(flags));
        command.command().add(1, "-Xlog:class+load:file=classes.log");
        try (Child gallery = Child.start(command.directory(folder.toFile()))) {
            assertThat(gallery.awaitExit()).isZero();
        }
        return Files.readString(folder.resolve("classes.log"));
    }
}
