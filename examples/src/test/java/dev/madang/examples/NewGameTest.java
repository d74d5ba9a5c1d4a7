package dev.madang.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts a game outside the repository, with the commands that the tutorial gives and a Maven repository of its own. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class NewGameTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Duration BUILD_PATIENCE = Duration.ofMinutes(10);
    private static final String ARCHIVED = " source: shared objects file";
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    @TempDir
    Path folder;

    @Test
    void aGeneratedGameBuildsAndPlaysOverTheNetwork() throws IOException {
        Needs.program("git");
        Path games = Files.createDirectory(folder.resolve("my games"));
        Path game = games.resolve("mygame");

        run(games, "git clone -q \"$0\" madang", commitWorkingTree().toUri().toString());
        run(games, find("(?s)```sh\n(madang/mvnw .*?)```", "docs/tutorial.md"));
        assertThat(run(game, "./play --help")).contains("StarCatch");
        assertThat(run(game, "./mvnw -B test")).contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");

        assertThat(game.resolve(".gitignore")).exists();
        assertThat(game.resolve("target/play.args"))
                .content()
                .contains("madang-core", "madang-inspector", "natives-")
                .doesNotContain(usersRepository().resolve("dev/madang").toString());
        assertThat(folder.resolve("repository/dev/madang/madang-core"))
                .isDirectoryRecursivelyContaining("glob:**-sources.jar");
        playOverTheNetwork(game);

        // JDK 17 archives nothing from a jar whose path has a space.
        Path moved = Files.move(game, folder.resolve("moved"));
        keepTheArchiveThroughAnEdit(moved);
        packageAndMoveTheServer(moved);
    }

    private void keepTheArchiveThroughAnEdit(Path game) throws IOException {
        FileTime archived = Files.getLastModifiedTime(game.resolve("target/play.jsa"));
        run(game, "touch src/main/java/com/example/StarCatch.java && ./play --help");

        assertThat(classesLoadedBy("./play --headless", game)).contains("dev.madang.world.World" + ARCHIVED);
        assertThat(Files.getLastModifiedTime(game.resolve("target/play.jsa"))).isEqualTo(archived);
    }

    private void packageAndMoveTheServer(Path game) throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs(), "Each system lays a package out in its own way");
        run(game, "./mvnw -B -Pserver -Dmaven.test.skip package");
        Path built = game.resolve("target/dist/mygame-server");
        String serve = "bin/mygame-server --port 0";
        assertThat(classesLoadedBy(serve, built)).contains("com.example.Meadow" + ARCHIVED);

        // A copy's jars have other times, so no JDK takes their archive. That of the runtime still holds.
        run(folder, "cp -R \"$0\" installed && touch -t 200001010000 installed/lib/app/*.jar", built.toString());
        Path installed = folder.resolve("installed");
        assertThat(classesLoadedBy(serve, installed)).contains("java.util.logging.Logger" + ARCHIVED);
        assertThat(run(installed, serve + " --ticks 1 2>&1")).doesNotContainIgnoringCase("warning", "archive");
    }

    private String classesLoadedBy(String command, Path place) {
        return run(
                place,
                "JAVA_TOOL_OPTIONS=\"-Xlog:class+load '-Duser.home=$0'\" " + command + " --ticks 1",
                folder.toString());
    }

    /** Each end has only the JDK's modules that its package would have, so a needless rebuild fails too. */
    private void playOverTheNetwork(Path game) throws IOException {
        String serverModules = find("<server.modules>(.*)<", "game-parent/pom.xml");
        String gameModules = serverModules + find("<game.modules>.*}(.*)<", "game-parent/pom.xml");
        String serve = "exec ./play --server --port 0 --metrics 0 --bots 1";
        String join = "exec ./play --join \"$0\" --autoplay --headless --ticks 60 --report client.json";
        try (Child server = Child.start(withModules(serverModules, shell(game, serve)))) {
            String line = server.awaitLine("madang://");
            String address = line.substring(line.indexOf("madang://"));
            try (Child client = Child.start(withModules(gameModules, shell(game, join, address)))) {
                assertThat(client.awaitExit()).as(client.errors()).isZero();
            }
            assertThat(server.terminate()).as(server.errors()).isZero();
        }
        JsonNode report =
                new ObjectMapper().readTree(game.resolve("client.json").toFile());
        assertThat(report.get("ticks").asInt()).isEqualTo(60);
        assertThat(report.get("players").asInt()).isEqualTo(2);
    }

    /** Returns a repository of the files as they are now, so that changes are tested before they are committed. */
    private Path commitWorkingTree() {
        run(folder, """
                git init -q --bare origin.git
                export GIT_DIR="$PWD/origin.git" GIT_WORK_TREE="$0"
                git add -A
                git -c user.name=Test -c user.email=test@example.com commit -q -m Engine
                """, ROOT.toString());
        return folder.resolve("origin.git");
    }

    private String run(Path place, String script, String... arguments) {
        try (Child child = Child.start(shell(place, script, arguments))) {
            assertThat(child.awaitExit(BUILD_PATIENCE))
                    .as(() -> script + "\n" + child.output() + child.errors())
                    .isZero();
            return child.output();
        }
    }

    private ProcessBuilder shell(Path place, String script, String... arguments) {
        ProcessBuilder command = new ProcessBuilder("sh", "-ec", script).directory(place.toFile());
        command.command().addAll(List.of(arguments));
        Map<String, String> environment = command.environment();
        // An enclosing Maven or Git hook would otherwise point these commands at the real repository.
        environment.keySet().removeIf(name -> name.matches("GIT_.*|MAVEN_(PROJECT)?BASEDIR"));
        environment.put("GIT_CONFIG_GLOBAL", "/dev/null");
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        // Maven reads the tail, and writes only to the first.
        environment.put(
                "MAVEN_OPTS",
                "%s -Dmaven.repo.local=%s -Dmaven.repo.local.tail=%s %s"
                        .formatted(
                                environment.getOrDefault("MAVEN_OPTS", ""),
                                folder.resolve("repository"),
                                usersRepository(),
                                QUICK_START));
        return command;
    }

    private ProcessBuilder withModules(String modules, ProcessBuilder command) {
        command.environment()
                .put("JDK_JAVA_OPTIONS", QUICK_START + " -Duser.home=" + folder + " --limit-modules " + modules);
        return command;
    }

    private static Path usersRepository() {
        return Path.of(System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository"));
    }

    private static String find(String pattern, String file) throws IOException {
        Matcher match = Pattern.compile(pattern).matcher(Files.readString(ROOT.resolve(file)));
        assertThat(match.find()).as("%s in %s", pattern, file).isTrue();
        return match.group(1);
    }
}
