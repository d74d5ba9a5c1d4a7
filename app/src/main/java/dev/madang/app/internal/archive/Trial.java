package dev.madang.app.internal.archive;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A short run of a game with no window, which shows the classes that it starts with. */
record Trial(String main, List<Path> classPath, boolean server) {
    private static final List<String> SERVER_FLAGS = List.of("--server --port 0");

    /** From the most that a game does to the least. A sketch cannot host, and a screenshot needs a graphics driver. */
    private static final List<String> GAME_FLAGS = List.of(
            "--headless --host --port 0 --screenshot trial.png",
            "--headless --host --port 0",
            "--headless --screenshot trial.png",
            "--headless");

    /**
     * Returns the lines for {@code -XX:SharedClassListFile}. They have all of the engine, since no trial gets to all that a
     * player does.
     */
    List<String> listClasses(ScratchJvm jvm) throws IOException, InterruptedException {
        Set<String> lines = new LinkedHashSet<>();
        Path loaded = jvm.file("loaded.txt");
        for (String flags : flags()) {
            // What a failed run has loaded counts too, such as the code that found no graphics driver.
            boolean worked = run(jvm, flags, "-XX:DumpLoadedClassList=loaded.txt");
            String text = Files.exists(loaded) ? new String(Files.readAllBytes(loaded), StandardCharsets.UTF_8) : "";
            text.substring(0, text.lastIndexOf('\n') + 1)
                    .lines()
                    // Each run numbers its classes afresh. Only those of other class loaders need numbers.
                    .filter(line -> !line.contains(" source: "))
                    // For a callback of LWJGL's, JDK 25 would load native code, and then refuse to write the archive.
                    .filter(line -> !line.matches("@lambda-proxy .*\\)Lorg/lwjgl/.*"))
                    .forEach(line -> lines.add(line.replaceFirst(" id: \\d+$", "")));
            if (worked) {
                break;
            }
        }
        for (Path jar : classPath) {
            if (jar.getFileName().toString().matches("madang-.*\\.jar")) {
                lines.addAll(classesIn(jar));
            }
        }
        return List.copyOf(lines);
    }

    /** Runs the game with one more option for the JVM, and tells whether any of the flags suited it. */
    boolean run(ScratchJvm jvm, String option) throws IOException, InterruptedException {
        for (String flags : flags()) {
            if (run(jvm, flags, option)) {
                return true;
            }
        }
        return false;
    }

    private List<String> flags() {
        return server ? SERVER_FLAGS : GAME_FLAGS;
    }

    private boolean run(ScratchJvm jvm, String flags, String option) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(option, "-XX:TieredStopAtLevel=1"));
        if (!server && System.getProperty("os.name").startsWith("Mac")) {
            arguments.add("-XstartOnFirstThread");
        }
        arguments.addAll(List.of(main, "--ticks", "10"));
        arguments.addAll(List.of(flags.split(" ", -1)));
        return jvm.run(classPath, arguments);
    }

    private static List<String> classesIn(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.endsWith("-info.class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .toList();
        }
    }
}
