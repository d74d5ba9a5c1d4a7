package dev.madang.app.internal.archive;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the archives of a game. Where the JVM or the game does not allow one, it makes none and ends normally, since the game
 * starts without. It runs on the game's class path, and takes one of:
 *
 * <ul>
 *   <li>{@code play MAIN ARCHIVE}
 *   <li>{@code runtime MAIN RUNTIME game|server}
 *   <li>{@code package MAIN PACKAGE game|server}
 * </ul>
 */
public final class ArchiveTool {
    private static final String CLASS_PATH_KEY = "app.classpath=$APPDIR";
    private static final String OPTIONS_HEADING = "[JavaOptions]";

    private ArchiveTool() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String main = args[1];
        Path target = Path.of(args[2]).toAbsolutePath();
        boolean server = args[args.length - 1].equals("server");
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
        switch (args[0]) {
            case "play" -> archiveForPlay(main, target, classPath);
            case "runtime" -> archiveRuntime(new Trial(main, classPath, server), target);
            case "package" -> archivePackage(main, target, server);
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    /**
     * Archives the JDK's classes and those of the jars that the class path begins with. A folder of classes may follow them, and
     * may change freely. A file beside the archive lists the JDK and the jars, so the work is done once for each set of those.
     */
    private static void archiveForPlay(String main, Path archive, List<Path> classPath)
            throws IOException, InterruptedException {
        Path javaHome = Path.of(System.getProperty("java.home"));
        List<Path> jars = classPath.stream().takeWhile(Files::isRegularFile).toList();
        List<String> inputs = new ArrayList<>(List.of(main, javaHome + " " + System.getProperty("java.vm.version")));
        for (Path jar : jars) {
            inputs.add(jar + " " + Files.size(jar) + " " + Files.getLastModifiedTime(jar));
        }
        Path lastInputs = Path.of(archive + ".inputs");
        try (FileChannel turn =
                FileChannel.open(Path.of(archive + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            if (Files.exists(lastInputs) && Files.readAllLines(lastInputs).equals(inputs)) {
                return;
            }
            Files.deleteIfExists(lastInputs);
            Files.deleteIfExists(archive);
            try (ScratchJvm jvm = new ScratchJvm(javaHome)) {
                jvm.dump(new Trial(main, classPath, false).listClasses(jvm), jars, archive);
            }
            Files.write(lastInputs, inputs);
        }
    }

    /** Gives a linked runtime its default archive, of the JDK's classes that the game uses. That one holds wherever it goes. */
    private static void archiveRuntime(Trial trial, Path runtime) throws IOException, InterruptedException {
        Path vmFolder = runtime.resolve(File.separatorChar == '\\' ? "bin/server" : "lib/server");
        try (ScratchJvm jvm = new ScratchJvm(runtime)) {
            if (Files.isDirectory(vmFolder)) {
                jvm.dump(trial.listClasses(jvm), List.of(), vmFolder.resolve("classes.jsa"));
            }
        }
    }

    /**
     * Adds an archive of the jars' classes to a package's folder. It builds on the runtime's, which a JVM still uses if it finds
     * that the jars are not the same. There is no such folder for an installer, nor on macOS, whose bundles are sealed.
     */
    private static void archivePackage(String main, Path image, boolean server)
            throws IOException, InterruptedException {
        Path contents = Files.isDirectory(image.resolve("lib/app")) ? image.resolve("lib") : image;
        Path app = contents.resolve("app");
        Path settings = app.resolve(image.getFileName() + ".cfg");
        if (!Files.exists(settings)) {
            return;
        }
        List<String> lines = new ArrayList<>(Files.readAllLines(settings));
        List<Path> jars = lines.stream()
                .filter(line -> line.startsWith(CLASS_PATH_KEY))
                .map(line -> app.resolve(line.substring(CLASS_PATH_KEY.length() + 1)))
                .toList();
        for (Path jar : jars) {
            // The JVM compares these times, and a zip file keeps only even seconds.
            long millis = Files.getLastModifiedTime(jar).toMillis();
            Files.setLastModifiedTime(jar, FileTime.fromMillis(millis - millis % 2000));
        }
        try (ScratchJvm jvm = new ScratchJvm(contents.resolve("runtime"))) {
            if (new Trial(main, jars, server).run(jvm, "-XX:ArchiveClassesAtExit=dynamic.jsa")
                    && jvm.publish("dynamic.jsa", app.resolve("classes.jsa"))) {
                lines.add(
                        lines.indexOf(OPTIONS_HEADING) + 1,
                        "java-options=-XX:SharedArchiveFile=$APPDIR" + File.separator + "classes.jsa");
                Files.write(settings, lines);
            }
        }
    }
}
