package dev.madang.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.examples.arena.Arena;
import dev.madang.examples.drones.Drones;
import dev.madang.examples.lighting.Lights;
import dev.madang.examples.platformer.Platformer;
import dev.madang.examples.sentry.Sentry;
import dev.madang.examples.viewer.Viewer;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts the examples that have assets or 3D views, as a user does. */
class PicturesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(classes = {Platformer.class, Lights.class, Drones.class, Sentry.class})
    void anExampleDrawsAPicture(Class<?> example) throws IOException {
        assertThat(coloursIn(example, "--ticks", "5")).isGreaterThan(100);
    }

    @Test
    void theArenaDrawsAFightThatPassesTheSyncTest() throws IOException {
        assertThat(coloursIn(Arena.class, "--bots", "8", "--autoplay", "--seed", "1", "--ticks", "300", "--sync-test"))
                .isGreaterThan(5000);
    }

    @Test
    void theViewerReportsTrianglesAndClips() throws IOException {
        Path report = folder.resolve("report.json");
        String tiger = "src/main/resources/dev/madang/examples/arena/tiger.glb";

        assertThat(coloursIn(Viewer.class, tiger, "--ticks", "5", "--report", report.toString()))
                .isGreaterThan(1000);

        JsonNode game = new ObjectMapper().readTree(report.toFile()).get("game");
        assertThat(game.get("triangles").asInt()).isEqualTo(2325);
        assertThat(game.get("clips").get(0).toString()).isEqualTo("{\"name\":\"idle\",\"seconds\":2.0}");
    }

    @Test
    void theViewerNamesAFileThatIsNoModel() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.gltf"), "[]");
        try (Child viewer = Child.start(Child.java(Viewer.class, file.toString(), "--headless"))) {
            assertThat(viewer.awaitExit()).isEqualTo(2);
            assertThat(viewer.errors()).hasLineCount(1).contains("notes.gltf");
        }
    }

    @Test
    void theViewerListsTheClipsWhenAskedForOneThatIsNotThere() throws IOException {
        String tiger = "src/main/resources/dev/madang/examples/arena/tiger.glb";
        try (Child viewer =
                Child.start(Child.java(Viewer.class, tiger, "--clip", "99", "--headless", "--ticks", "1"))) {
            assertThat(viewer.awaitExit()).isEqualTo(2);
            assertThat(viewer.errors()).hasLineCount(1).contains("no clip 99", "idle");
        }
    }

    private long coloursIn(Class<?> example, String... args) throws IOException {
        Path png = folder.resolve("picture.png");
        ProcessBuilder command = Child.java(example, args);
        command.command().addAll(List.of("--headless", "--size", "480x300", "--screenshot", png.toString()));
        try (Child child = Child.start(command)) {
            assertThat(child.awaitExit()).as(child::errors).isZero();
            assertThat(child.errors()).doesNotContain("WARNING");
        }
        return Arrays.stream(Picture.read(png).pixels()).distinct().count();
    }
}
