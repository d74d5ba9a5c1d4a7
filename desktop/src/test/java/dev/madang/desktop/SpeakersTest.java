package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.Assets;
import dev.madang.desktop.internal.audio.Recording;
import dev.madang.desktop.internal.audio.SoundSystem;
import dev.madang.desktop.internal.backend.SoundOutput;
import dev.madang.math.Vec2;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each runs a process of its own, since OpenAL chooses its driver once, and drivers print past Java's streams. */
@Timeout(60)
@EnabledOnOs(value = OS.LINUX, disabledReason = "it sets up ALSA")
class SpeakersTest {
    @TempDir
    Path folder;

    /** Plays a sound to its end, as a game with a window does. */
    static final class Game {
        public static void main(String[] args) throws InterruptedException {
            SoundSystem system = new SoundSystem(SoundOutput.NONE);
            Audio audio = new Audio(system);
            system.open();
            Playback playback = audio.play(AudioFixture.sound(0.2, 440, 440));
            while (playback.isPlaying()) {
                system.update(0.01, audio.master(), Vec2.ZERO, 20);
                Thread.sleep(10);
            }
            system.close();
        }
    }

    @Test
    void withNoDeviceAGameSaysSoInOneLine() throws Exception {
        Path noCards = Files.createFile(folder.resolve("alsa.conf"));

        assertThat(run(Map.of("ALSOFT_DRIVERS", "alsa", "ALSA_CONFIG_PATH", noCards.toString())))
                .containsExactly("No sound device; the game runs silently");
    }

    @Test
    void withADeviceAGameIsHeardAndSaysNothing() throws Exception {
        Path heard = folder.resolve("heard.wav");
        Path settings = Files.writeString(folder.resolve("alsoft.conf"), "[wave]\nfile=" + heard + "\n");

        assertThat(run(Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", settings.toString())))
                .isEmpty();
        assertThat(Recording.of(Assets.in(folder).file("heard.wav")).peak()).isBetween(0.45, 0.55);
    }

    private static List<String> run(Map<String, String> environment) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.util.logging.SimpleFormatter.format=%5$s%n",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Game.class.getName())
                .redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "ALSOFT_LOGLEVEL"));
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.lines().toList();
    }
}
