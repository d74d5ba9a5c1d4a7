import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * What {@code play} and {@code play.cmd} share: finds an example, builds it if a source has changed, and has its
 * classes archived. Its arguments are {@code print} or {@code start}, the repository, and then the user's own, of which a first {@code --bench} stands
 * for the benchmarks. It compiles to one class file, which {@code play} can replace in one step.
 */
public final class Play {
    private static final int FAILURE = 1;
    private static final int MISTAKE = 2;
    /** A game that is still running needs the jars that it started with. */
    private static final int BUILDS_KEPT = 3;

    private static final String ARCHIVE_TOOL = "dev.madang.app.internal.archive.ArchiveTool";
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Path root;
    private final Path builds;
    private final boolean bench;

    private Play(Path root, boolean bench) {
        this.root = root;
        this.bench = bench;
        builds = root.resolve("target/play/builds");
    }

    public static void main(String[] args) throws InterruptedException {
        try {
            boolean bench = args.length > 2 && args[2].equals("--bench");
            Play play = new Play(Path.of(args[1]).toAbsolutePath().normalize(), bench);
            play.run(args[0].equals("start"), List.of(args).subList(2, args.length));
        } catch (IOException e) {
            exit(FAILURE, "Cannot build or start the example: " + e);
        }
    }

    private void run(boolean start, List<String> args) throws IOException, InterruptedException {
        List<String[]> examples = Files.readAllLines(root.resolve("examples/examples.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" +", 3))
                .toList();
        if (!args.isEmpty() && args.get(0).equals("--list")) {
            examples.forEach(example -> System.out.printf("%-14s%s%n", example[0], example[2]));
            return;
        }
        boolean named = !args.isEmpty() && !args.get(0).startsWith("-");
        List<String> launch = new ArrayList<>(List.of("--enable-native-access=ALL-UNNAMED", "-Xlog:cds*=off"));
        if (System.getProperty("os.name").startsWith("Mac")) {
            launch.add("-XstartOnFirstThread");
        }
        if (bench) {
            launch.add("dev.madang.benchmarks.Bench");
        } else {
            launch.add(named ? mainClass(examples, args.get(0)) : examples.get(0)[1]);
        }
        Path jars = upToDateBuild();
        Path archive = archiveFor(jars);
        if (!bench) {
            makeArchive(archive, jars, examples.get(0)[1]);
        }
        if (start) {
            // Windows has no exec, so the game is a child process.
            if (Files.exists(archive)) {
                launch.add(0, "-XX:SharedArchiveFile=" + archive);
            }
            String resources = "-Dmadang.resources=" + root.resolve("examples/src/main/resources");
            launch.addAll(0, List.of(JAVA, resources, "-cp", jars + "/*"));
            launch.addAll(args.subList(named || bench ? 1 : 0, args.size()));
            System.exit(new ProcessBuilder(launch).inheritIO().start().waitFor());
        }
        System.out.println(jars.getFileName() + " " + archive.getFileName() + " " + String.join(" ", launch));
    }

    private static String mainClass(List<String[]> examples, String name) {
        List<String> names = examples.stream().map(example -> example[0]).toList();
        if (!names.contains(name)) {
            exit(MISTAKE, "There is no example named " + name + "; choose from " + String.join(", ", names));
        }
        return examples.get(names.indexOf(name))[1];
    }

    /** Returns a folder of jars. It is named for the sources that it was built from, and never changes. */
    private Path upToDateBuild() throws IOException, InterruptedException {
        Path build = buildFor(listSources());
        if (Files.isDirectory(build)) {
            return build;
        }
        Files.createDirectories(builds);
        try (FileChannel turn =
                FileChannel.open(builds.resolveSibling("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            // Another process may have built it during the wait.
            List<String> sources = listSources();
            build = buildFor(sources);
            if (!Files.isDirectory(build)) {
                Path jars = root.resolve(topModule()).resolve("target/play/jars");
                delete(jars);
                cleanChangedModules(sources);
                runMaven();
                deleteOldBuilds();
                Files.move(jars, build);
            }
        }
        return build;
    }

    /** A class-data archive suits one JDK, and jars in one place. */
    private static Path archiveFor(Path jars) {
        return jars.resolve(checksum(JAVA + System.getProperty("java.vm.version") + jars) + ".jsa");
    }

    /** Tries once for each archive. An example starts without one too, only more slowly. */
    private static void makeArchive(Path archive, Path jars, String main) throws IOException, InterruptedException {
        if (!Files.exists(Path.of(archive + ".inputs")) && Files.isWritable(jars)) {
            say("Archiving classes...");
            await(new ProcessBuilder(JAVA, "-cp", jars + "/*", ARCHIVE_TOOL, "play", main, archive.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD));
        }
    }

    private String topModule() {
        return bench ? "benchmarks" : "examples";
    }

    private Path buildFor(List<String> sources) {
        // The jars include native libraries.
        String machine = System.getProperty("os.name") + System.getProperty("os.arch");
        return builds.resolve(checksum(machine + sources));
    }

    private static String checksum(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(checksum.getValue());
    }

    /** Returns a line for each file that the build reads, with its path, size and time. */
    private List<String> listSources() throws IOException {
        List<Path> files = new ArrayList<>(List.of(root.resolve("pom.xml")));
        for (Path module : children(root)) {
            if (Files.isRegularFile(module.resolve("pom.xml")) && (bench || !module.endsWith("benchmarks"))) {
                files.add(module.resolve("pom.xml"));
                files.addAll(tree(module.resolve("src/main")));
            }
        }
        List<String> lines = new ArrayList<>();
        for (Path file : files) {
            if (Files.isRegularFile(file)) {
                String path = root.relativize(file).toString().replace('\\', '/');
                lines.add(path + " " + Files.size(file) + " "
                        + Files.getLastModifiedTime(file).toMillis());
            }
        }
        lines.sort(null);
        return lines;
    }

    /** Maven would keep what it made from a file that has since been deleted, or replaced with an older one. */
    private void cleanChangedModules(List<String> sources) throws IOException {
        Path lastSources = builds.resolveSibling("sources.txt");
        Set<String> gone = new HashSet<>(Files.exists(lastSources) ? Files.readAllLines(lastSources) : List.of());
        sources.forEach(gone::remove);
        for (Path module : children(root)) {
            if (gone.stream().anyMatch(line -> line.startsWith(module.getFileName() + "/"))) {
                delete(module.resolve("target/play"));
            }
        }
        Files.write(lastSources, sources);
    }

    private void runMaven() throws IOException, InterruptedException {
        say("Building...");
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        List<String> command = new ArrayList<>(windows ? List.of("cmd", "/c", ".\\mvnw.cmd") : List.of("sh", "./mvnw"));
        command.addAll(
                List.of("-q", "-B", "-Dquick", "-Dmaven.test.skip", "-Pplay", "-pl", topModule(), "-am", "package"));
        if (bench) {
            command.add("-Pbench");
        }
        Path log = builds.resolveSibling("build.log");
        ProcessBuilder maven = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        if (await(maven) != 0) {
            Files.copy(log, System.err);
            exit(FAILURE, "The build failed; the errors are above");
        }
    }

    private static int await(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        // The lock ends with this process, so the work must too.
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process.waitFor();
    }

    private static void say(String progress) {
        if (Boolean.getBoolean("play.terminal") || System.console() != null) {
            System.err.println(progress);
        }
    }

    private void deleteOldBuilds() throws IOException {
        List<Path> old = new ArrayList<>(children(builds));
        old.sort(Comparator.comparingLong(build -> -build.toFile().lastModified()));
        for (Path build : old.subList(Math.min(BUILDS_KEPT - 1, old.size()), old.size())) {
            // Out of its place first, so that half a build is never taken for a whole one.
            Path trash = builds.resolveSibling("trash");
            delete(trash);
            if (build.toFile().renameTo(trash.toFile())) {
                delete(trash);
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        for (Path file : tree(folder)) {
            Files.delete(file);
        }
    }

    /** Returns all that is in a folder, and then the folder; nothing if it is missing. */
    private static List<Path> tree(Path folder) throws IOException {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            return files.sorted(Comparator.reverseOrder()).toList();
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static void exit(int status, String message) {
        System.err.println(message.replaceAll("\\p{Cntrl}+", " "));
        System.exit(status);
    }
}
