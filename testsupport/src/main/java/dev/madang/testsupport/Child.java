package dev.madang.testsupport;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A process that a test started, and what it has printed. Closing it ends it. */
public final class Child implements AutoCloseable {
    private final Path out;
    private final Path err;
    private final Process process;
    private final Stopper stopper;

    /** Sends SIGTERM or, if forced, SIGKILL. */
    public interface Stopper {
        void stop(Process process, boolean forced);
    }

    private Child(ProcessBuilder command, Stopper stopper) throws IOException {
        this.stopper = stopper;
        out = Files.createTempFile("madang", ".out");
        err = Files.createTempFile("madang", ".err");
        process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    public static Child start(ProcessBuilder command) {
        return start(command, (process, forced) -> {
            if (forced) {
                process.destroyForcibly();
            } else {
                process.destroy();
            }
        });
    }

    /** Starts a command that signals do not reach in the usual way, such as one behind {@code sudo}. */
    public static Child start(ProcessBuilder command, Stopper stopper) {
        try {
            return new Child(command, stopper);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the command that runs a main class in a JVM like this one, with no display and in English. */
    public static ProcessBuilder java(Class<?> main, String... args) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=en",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        words.addAll(List.of(args));
        ProcessBuilder command = new ProcessBuilder(words);
        // The JVM announces the last two on standard error.
        command.environment()
                .keySet()
                .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return command;
    }

    public long pid() {
        return process.pid();
    }

    /** Returns its standard output so far. */
    public String output() {
        return read(out);
    }

    /** Returns its standard error so far. */
    public String errors() {
        return read(err);
    }

    /** Waits for a whole line of standard output that contains some text, and returns it. */
    public String awaitLine(String text) {
        return await("a line with \"" + text + "\"", () -> {
            String output = output();
            return output.substring(0, output.lastIndexOf('\n') + 1)
                    .lines()
                    .filter(line -> line.contains(text))
                    .findFirst();
        });
    }

    /** Waits until {@code look} finds something, and fails at once if the process ends first. */
    public <T> T await(String what, Supplier<Optional<T>> look) {
        Supplier<Optional<T>> whileAlive = () -> {
            boolean alive = process.isAlive();
            Optional<T> found = look.get();
            if (!alive && found.isEmpty()) {
                fail("The process ended with status " + awaitExit() + " before " + what + ": " + errors());
            }
            return found;
        };
        return Await.until(what, whileAlive, Optional::isPresent).orElseThrow();
    }

    /** Waits for the end, and returns the exit status. The test is skipped if the machine has no OpenGL. */
    public int awaitExit() {
        return awaitExit(Await.PATIENCE);
    }

    public int awaitExit(Duration patience) {
        Await.until("the process to end", patience, process::isAlive, alive -> !alive);
        if (errors().startsWith("Cannot start OpenGL")) {
            Needs.missing(errors());
        }
        return process.exitValue();
    }

    public int awaitExitWithoutLimit() {
        return process.onExit().join().exitValue();
    }

    /** Sends SIGTERM, and returns the exit status. */
    public int terminate() {
        stopper.stop(process, false);
        return awaitExit();
    }

    @Override
    public void close() {
        stopper.stop(process, true);
        process.onExit().join();
        out.toFile().delete();
        err.toFile().delete();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
