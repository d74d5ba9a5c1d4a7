package dev.madang.benchmarks.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.benchmarks.Row;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts programs that open a window: on the user's display, or on Xvfb where Linux has none. */
final class Screen implements AutoCloseable {
    /** What a side printed, and the time from its launch until then. */
    record Answer(String line, double millis) {}

    private final @Nullable Process xvfb;
    private final @Nullable String display;

    Screen() throws IOException {
        boolean needed = System.getProperty("os.name").startsWith("Linux") && System.getenv("DISPLAY") == null;
        xvfb = needed
                ? new ProcessBuilder("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset")
                        .redirectError(Redirect.DISCARD)
                        .start()
                : null;
        display = xvfb == null ? null : ":" + xvfb.inputReader(UTF_8).readLine();
    }

    Answer ours(Class<?> main, String... args) throws IOException, InterruptedException {
        return run(Side.ours(main), args);
    }

    Answer gdx(String simpleName, String... args) throws IOException, InterruptedException {
        return run(Side.gdx(simpleName), args);
    }

    @Override
    public void close() {
        if (xvfb != null) {
            xvfb.destroy();
        }
    }

    Answer run(Side side, String... args) throws IOException, InterruptedException {
        List<String> command = side.java();
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.add("-XstartOnFirstThread");
        }
        command.add(side.main());
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(Redirect.INHERIT);
        if (display != null) {
            builder.environment().put("DISPLAY", display);
        }
        long start = System.nanoTime();
        Process process = builder.start();
        String line = process.inputReader(UTF_8).readLine();
        double millis = (System.nanoTime() - start) / 1e6;
        Row.check(process.waitFor() == 0 && line != null, side.main() + " failed");
        return new Answer(String.valueOf(line), millis);
    }
}
