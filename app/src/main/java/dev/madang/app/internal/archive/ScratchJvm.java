package dev.madang.app.internal.archive;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a Java in silence, with a temporary folder as its working folder and its home, so that it touches no player's files. */
final class ScratchJvm implements AutoCloseable {
    private static final int SECONDS_TO_RUN = 60;

    /** What would change the JVM's settings, open a window, or have a server report to a fleet. */
    private static final String IGNORED_VARIABLES = ".*JAVA_(TOOL_)?OPTIONS|(WAYLAND_)?DISPLAY|AGONES_.*";

    private final Path java;
    private final Path folder;

    ScratchJvm(Path javaHome) throws IOException {
        java = javaHome.resolve("bin/java").toAbsolutePath();
        folder = Files.createTempDirectory("madang-archive");
    }

    /** Returns the path of a file in the working folder. */
    Path file(String name) {
        return folder.resolve(name);
    }

    /** Tells whether the JVM ended in time and with status 0. */
    boolean run(List<Path> classPath, List<String> arguments) throws IOException, InterruptedException {
        // A class path can be too long for a command line on Windows. In this file a backslash would be an escape.
        String entries = classPath.stream()
                .map(entry -> entry.toAbsolutePath().toString().replace(File.separatorChar, '/'))
                .collect(Collectors.joining(File.pathSeparator));
        Files.write(file("class-path"), ("-cp \"" + entries + "\"").getBytes(System.getProperty("native.encoding")));

        // An archive records the first option, and newer JDKs use less of it in a JVM that was started otherwise.
        List<String> command = new ArrayList<>(List.of(java.toString(), "--enable-native-access=ALL-UNNAMED"));
        command.add("-Duser.home=" + folder);
        if (!classPath.isEmpty()) {
            command.add("@class-path");
        }
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> name.matches(IGNORED_VARIABLES));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            return process.waitFor(SECONDS_TO_RUN, TimeUnit.SECONDS) && process.exitValue() == 0;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    /** Archives the listed classes that are in the JDK or in the jars, and tells whether that worked. */
    boolean dump(List<String> classList, List<Path> jars, Path archive) throws IOException, InterruptedException {
        Files.write(file("archived.txt"), classList);
        List<String> options =
                List.of("-Xshare:dump", "-XX:SharedClassListFile=archived.txt", "-XX:SharedArchiveFile=static.jsa");
        return run(jars, options) && publish("static.jsa", archive);
    }

    /** Moves a file out of the working folder, if it is there. A JVM that is starting sees all of it or none. */
    boolean publish(String name, Path target) throws IOException {
        if (!Files.exists(file(name))) {
            return false;
        }
        Path part = target.resolveSibling(target.getFileName() + ".part");
        Files.move(file(name), part, StandardCopyOption.REPLACE_EXISTING);
        // The JVM makes an archive read-only, and Windows would then refuse to delete the build.
        part.toFile().setWritable(true);
        Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        return true;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}
