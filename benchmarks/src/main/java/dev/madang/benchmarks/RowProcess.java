package dev.madang.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a row a JVM, so that its peer's jars, its warm-up and a crash in native code reach no other row. */
final class RowProcess {
    private RowProcess() {}

    /** Returns null if the row failed, which it has then explained on standard error. */
    static @Nullable Result run(Row row) throws IOException, InterruptedException {
        Path answer = Files.createTempFile("madang-bench", ".txt");
        answer.toFile().deleteOnExit();
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-cp", ClassPaths.with(row.peerFolder()), RowProcess.class.getName(), row.name, answer.toString()));

        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end(process)));
        if (process.waitFor() != 0) {
            return null;
        }
        List<String> lines = Files.readAllLines(answer);
        Figures figures = new Figures(Double.parseDouble(lines.get(0)), Double.parseDouble(lines.get(1)), lines.get(2));
        return new Result(row, figures, Duration.ofNanos(System.nanoTime() - start));
    }

    /** The row's side: takes its name, and the file to answer in. */
    public static void main(String[] args) {
        try {
            Figures figures = Rows.named(args[0]).measure();
            Files.write(Path.of(args[1]), List.of("" + figures.ours(), "" + figures.peer(), figures.note()));
            // Threads that a peer left running must not keep this process alive.
            System.exit(0);
        } catch (Exception | LinkageError e) {
            System.getLogger("bench").log(System.Logger.Level.ERROR, args[0], e);
            System.exit(1);
        }
    }

    private static void end(Process process) {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }
}
