package dev.madang.examples.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.testsupport.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs an example on each JDK that is at hand. A pinned hash changes when its rules or the engine's state do. */
public final class PinnedHash {
    /** Enough for an emulated CPU. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private PinnedHash() {}

    /**
     * Returns the launchers that the property {@code pinned.javas} lists, as a class path would. Without it they are this
     * JVM's, and those of the JDKs from 17 on that are installed beside it.
     */
    public static Set<Path> javas() throws IOException {
        String listed = System.getProperty("pinned.javas");
        if (listed != null) {
            return new TreeSet<>(Pattern.compile(File.pathSeparator)
                    .splitAsStream(listed)
                    .map(Path::of)
                    .toList());
        }
        Path home = Path.of(System.getProperty("java.home")).toRealPath();
        Set<Path> javas = new TreeSet<>();
        try (Stream<Path> siblings = Files.list(home.getParent())) {
            for (Path jdk : siblings.toList()) {
                Path release = jdk.resolve("release");
                if (Files.exists(release)
                        && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*")) {
                    javas.add(jdk.toRealPath().resolve("bin/java"));
                }
            }
        }
        return javas;
    }

    public static void check(String hash, Path java, Path folder, Class<?> main, String... args) throws IOException {
        Path report = folder.resolve("report.json");
        ProcessBuilder command = Child.java(main, args);
        command.command().set(0, java.toString());
        command.command().addAll(List.of("--headless", "--seed", "1", "--report", report.toString()));
        try (Child game = Child.start(command)) {
            assertThat(game.awaitExit(PATIENCE)).as(game.errors()).isZero();
        }
        assertThat(new ObjectMapper().readTree(report.toFile()).get("stateHash").asText())
                .as("The state hash of %s on %s", main.getSimpleName(), java)
                .isEqualTo(hash);
    }
}
