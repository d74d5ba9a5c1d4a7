package dev.madang.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.testsupport.Child;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script in a small repository, whose Maven only counts its runs and hands over a ready jar. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class PlayScriptTest {
    private static final String ARCHIVED = "shared objects file";
    private static final String MAVEN = """
            echo build >> builds.txt
            echo 'Noise from Maven'
            [ ! -f core/src/main/Broken.java ] || { echo 'Broken.java: error'; exit 1; }
            sleep "${BUILD_SECONDS:-0}"
            mkdir -p examples/target/play/jars
            cp game.jar examples/target/play/jars
            """;

    /** Prints its process, its folder and its arguments. */
    public static final class Game {
        private Game() {}

        public static void main(String[] args) {
            String folder = Path.of("").toAbsolutePath().getFileName().toString();
            System.out.println(ProcessHandle.current().pid() + " " + folder + " " + List.of(args));
        }
    }

    @TempDir
    Path folder;

    private Path root;

    @BeforeEach
    void createRepository() throws IOException {
        root = folder.resolve("my games");
        write(
                "examples/examples.txt",
                "first " + Game.class.getName() + " One\nsecond " + Game.class.getName() + " Two");
        write("mvnw", MAVEN);
        write("pom.xml", "");
        write("core/pom.xml", "");
        write("core/src/main/Source.java", "");
        Files.copy(Path.of("../play"), root.resolve("play"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(Path.of("Play.java"), root.resolve("examples/Play.java"));
        String entry = Game.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(root.resolve("game.jar")))) {
            jar.putNextEntry(new JarEntry(entry));
            copyClass(entry, jar);
            for (String tool : List.of("ArchiveTool", "ScratchJvm", "Trial")) {
                entry = "dev/madang/app/internal/archive/" + tool + ".class";
                jar.putNextEntry(new JarEntry(entry));
                copyClass(entry, jar);
            }
        }
        Files.createDirectory(folder.resolve("elsewhere"));
    }

    @Test
    void itBecomesTheGameAndBuildsOnlyAfterAChange() throws IOException {
        assertPlays("[--report, a b.json, *]", "second", "--report", "a b.json", "*");
        assertPlays("[--headless]", "--headless");
        assertThat(builds()).isEqualTo(1);

        write("core/src/main/Source.java", "changed");
        assertPlays("[]");
        assertThat(builds()).isEqualTo(2);

        write("core/target/play/classes/Source.class", "");
        Files.delete(root.resolve("core/src/main/Source.java"));
        assertPlays("[]");
        assertThat(builds()).isEqualTo(3);
        assertThat(root.resolve("core/target/play/classes/Source.class")).doesNotExist();
    }

    @Test
    void aChangeToTheBenchmarksLeavesTheGameBuilt() throws IOException {
        assertPlays("[]");
        write("benchmarks/pom.xml", "");
        write("benchmarks/src/main/Row.java", "");
        assertPlays("[]");
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void theGameStartsFromAnArchiveEvenAfterARebuildOrAMove() throws IOException {
        moveTo("games");
        assertThat(sourceOfGame()).isEqualTo(ARCHIVED);

        write("core/src/main/Source.java", "changed");
        assertThat(sourceOfGame()).isEqualTo(ARCHIVED);

        moveTo("moved");
        assertThat(sourceOfGame()).isEqualTo(ARCHIVED);
    }

    @Test
    void anArchiveThatDoesNotFitIsPassedOverInSilence() throws IOException {
        moveTo("games");
        assertPlays("[]");
        Files.setLastModifiedTime(built(".jar"), FileTime.fromMillis(0));
        assertPlays("[]");
        assertThat(sourceOfGame()).endsWith("game.jar");

        Files.writeString(built(".jsa"), "From another JDK".repeat(1000));
        assertPlays("[]");
        Files.delete(built(".jsa"));
        assertPlays("[]");
    }

    @Test
    void twoStartedTogetherShareOneBuild() throws IOException {
        moveTo("games");
        ProcessBuilder command = play();
        command.environment().put("BUILD_SECONDS", "1");
        try (Child server = Child.start(command);
                Child client = Child.start(command)) {
            assertThat(server.awaitExit()).isZero();
            assertThat(client.awaitExit()).isZero();
            assertThat(server.errors() + client.errors()).isEmpty();
        }

        assertThat(builds()).isEqualTo(1);
        assertThat(sourceOfGame()).isEqualTo(ARCHIVED);
    }

    @Test
    void mistakesAreExplainedOnStandardError() throws IOException {
        assertThat(errors(play("third"), 2)).hasLineCount(1).contains("third", "first, second");

        write("core/src/main/Broken.java", "");
        assertThat(errors(play(), 1)).contains("Broken.java: error");

        ProcessBuilder otherJdk = play();
        otherJdk.environment().put("JAVA_HOME", root.resolve("jdk").toString());
        assertThat(errors(otherJdk, 2)).hasLineCount(1).contains("no JDK");

        for (String tool : List.of("jdk/bin/java", "jdk/bin/javac")) {
            write(tool, "#!/bin/sh\necho 'openjdk version \"1.8.0_402\"' >&2");
            assertThat(root.resolve(tool).toFile().setExecutable(true)).isTrue();
        }
        assertThat(errors(otherJdk, 2)).hasLineCount(1).contains("Java 8 is too old");
    }

    @Test
    void theWindowsWayPassesArgumentsOnAndListsTheExamples() {
        ProcessBuilder command = play();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String source = root.resolve("examples/Play.java").toString();
        try (Child play = Child.start(command.command(java, source, "start", root + "/.", "second", "a b"));
                Child list = Child.start(play("--list"))) {
            assertThat(play.awaitExit()).isZero();
            assertThat(play.output()).endsWith(" elsewhere [a b]\n");
            assertThat(list.awaitExit()).isZero();
            assertThat(list.output()).isEqualToNormalizingWhitespace("first One second Two");
        }
    }

    private void assertPlays(String received, String... args) {
        try (Child play = Child.start(play(args))) {
            assertThat(play.awaitExit()).as(play::errors).isZero();
            assertThat(play.output()).isEqualTo(play.pid() + " elsewhere " + received + "\n");
            assertThat(play.errors()).isEmpty();
        }
    }

    /** Plays, and returns where the JVM says that the game's class came from. */
    private String sourceOfGame() {
        ProcessBuilder command = play();
        command.environment().put("JDK_JAVA_OPTIONS", "-Xlog:class+load:stderr");
        try (Child play = Child.start(command)) {
            assertThat(play.awaitExit()).as(play::errors).isZero();
            return play.errors()
                    .lines()
                    .filter(line -> line.contains(Game.class.getName() + " source: "))
                    .map(line -> line.replaceFirst(".* source: ", ""))
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** JDK 17 archives nothing from a jar whose path has a space, as the repository's has at first. */
    private void moveTo(String name) throws IOException {
        root = Files.move(root, folder.resolve(name));
    }

    private Path built(String extension) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve("target/play/builds"))) {
            return files.filter(file -> file.toString().endsWith(extension))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static void copyClass(String entry, OutputStream out) throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(entry)) {
            in.transferTo(out);
        }
    }

    private static String errors(ProcessBuilder command, int status) {
        try (Child play = Child.start(command)) {
            assertThat(play.awaitExit()).isEqualTo(status);
            assertThat(play.output()).isEmpty();
            return play.errors();
        }
    }

    private ProcessBuilder play(String... args) {
        ProcessBuilder command = new ProcessBuilder("../" + root.getFileName() + "/play");
        command.command().addAll(List.of(args));
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return command.directory(folder.resolve("elsewhere").toFile());
    }

    private int builds() throws IOException {
        return Files.readAllLines(root.resolve("builds.txt")).size();
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }
}
