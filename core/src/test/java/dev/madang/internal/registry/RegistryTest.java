package dev.madang.internal.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.UserError;
import dev.madang.internal.record.StateClass;
import dev.madang.processor.StateProcessor;
import dev.madang.state.Definition;
import dev.madang.world.Prefab;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegistryTest {
    private static final String RULES = "public class Rules extends GameRules<Player> { %s }";
    private static final String PREFAB = "static final Prefab<Thing> P = Prefab.of(\"%s\", Thing.class, it -> {});";

    @TempDir
    Path folder;

    @Test
    void aGameHoldsWhatItsRulesUseAndWhatUsesThem() throws Exception {
        compile(
                source(
                        "game",
                        "Rules",
                        "import imported.*; " + RULES.formatted("static Object o = qualified.Thing.class;")),
                thing("imported", "static Object o = indirect.Thing.class;"),
                thing("qualified", ""),
                thing("indirect", ""),
                source("launcher", "Main", "import game.Rules; import static extra.Thing.N; class Main {}"),
                thing("extra", "public static final int N = 1;"),
                thing("unrelated", "static Object o = imported.Thing.class;"));

        assertThat(ownClassesOf("game.Rules"))
                .containsExactly("extra.Thing", "game.Rules", "imported.Thing", "indirect.Thing", "qualified.Thing");
    }

    @Test
    void anotherGamesDefinitionsAreNeitherBuiltNorInTheWay() throws Exception {
        compile(
                source("game", "Rules", RULES.formatted("")),
                thing("game", PREFAB.formatted("crate")),
                source("other", "Rules", RULES.formatted("static Object o = other.content.Thing.class;")),
                thing("other.content", PREFAB.formatted("crate") + " static { if (true) throw new Error(); }"));

        assertThat(new Catalog(load("game.Rules")).definitions())
                .map(Definition::toString)
                .containsExactly("crate");
    }

    @Test
    void aPrefabThatOnlyAMapWouldNameIsFound() throws Exception {
        compile(source("game", "Rules", RULES.formatted("")), thing("scenery", PREFAB.formatted("torch")));

        assertThat(new Catalog(load("game.Rules")).definition(Prefab.class, "torch"))
                .hasToString("torch");
    }

    @Test
    void suchAPrefabGoesToTheGameThatIsNearestByName() throws Exception {
        compile(
                source("vault.rules", "Rules", RULES.formatted("")),
                thing("vault.props", PREFAB.formatted("torch")),
                source("race.rules", "Rules", RULES.formatted("static Object o = vault.props.Thing.class;")),
                thing("race.props", PREFAB.formatted("cone")));

        assertThat(new Catalog(load("vault.rules.Rules")).definitions())
                .map(Definition::toString)
                .containsExactly("torch");
    }

    @Test
    void twoDefinitionsOfOneNameAreBothPointedOut() throws Exception {
        compile(
                source("game", "Rules", RULES.formatted("")),
                thing("game", PREFAB.formatted("key")),
                thing("props", PREFAB.formatted("key")));

        assertThatThrownBy(() -> new Catalog(load("game.Rules")))
                .hasMessageContaining("game.Thing.P and props.Thing.P");
    }

    @Test
    void aServerWithNoDesktopPassesOverWhatNamesIt() throws Exception {
        compile(
                source("dev.madang.desktop", "Canvas", "public class Canvas {}"),
                source("game", "Rules", RULES.formatted("")),
                source(
                        "game",
                        "Spark",
                        "@dev.madang.state.ClientLocal class Spark extends Actor { void draw(dev.madang.desktop.Canvas c) {} }"),
                source(
                        "game",
                        "Glows",
                        "class Glows { static dev.madang.desktop.Canvas canvas; static final Prefab<Spark> P = Prefab.of(\"glow\", Spark.class, it -> {}); }"));
        Files.delete(folder.resolve("classes/dev/madang/desktop/Canvas.class"));
        Catalog catalog = new Catalog(load("game.Rules"));

        assertThat(catalog.definitions()).isEmpty();
        assertThat(catalog.replicatedClasses()).map(StateClass::simpleName).containsExactly("Rules");
    }

    @Test
    void aClassThatOnlyReflectionReachesIsRefusedOfflineTooWithTheRemedy() throws Exception {
        compile(source("game", "Rules", RULES.formatted("")), thing("unrelated", ""));
        Class<?> rules = load("game.Rules");
        Catalog catalog = new Catalog(rules);
        Class<?> stranger = rules.getClassLoader().loadClass("unrelated.Thing");

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(() -> catalog.add(stranger))
                    .isInstanceOf(UserError.class)
                    .hasMessageContainingAll("unrelated.Thing is not part of this game", "import it");
        }
    }

    @Test
    void compilingOneFileKeepsTheLinesOfTheOthersAndReplacesItsOwn() throws Exception {
        compile(
                source("game", "Rules", RULES.formatted("static Object o = first.Thing.class;")),
                thing("game", "static Object o = kept.Thing.class;"),
                thing("first", ""),
                thing("second", ""),
                thing("kept", ""));
        compile(source("game", "Rules", RULES.formatted("static Object o = second.Thing.class;")));

        assertThat(ownClassesOf("game.Rules"))
                .containsExactly("game.Rules", "game.Thing", "kept.Thing", "second.Thing");
    }

    @Test
    void aClassThatTheBuildLeftOutIsSkipped() throws Exception {
        compile(source("game", "Rules", RULES.formatted("")), thing("game", PREFAB.formatted("crate")));
        Files.delete(folder.resolve("classes/game/Thing.class"));

        assertThat(ownClassesOf("game.Rules")).containsExactly("game.Rules");
    }

    @Test
    void copiesAppendedWithOtherLineEndsAndBlankLinesReadTheSame() throws Exception {
        compile(source("game", "Rules", RULES.formatted("")), thing("game", ""));
        Path registry = folder.resolve("classes").resolve(Registry.PATH);
        Files.writeString(registry, (Files.readString(registry).replace("\n", "\r\n") + "\r\n").repeat(2));

        assertThat(ownClassesOf("game.Rules")).containsExactly("game.Rules", "game.Thing");
    }

    private List<String> ownClassesOf(String rules) throws Exception {
        return Registry.of(load(rules)).classNames(Role.STATE).stream()
                .filter(name -> !name.startsWith("dev.madang."))
                .toList();
    }

    /** The loader hides the registry of the engine's own tests, whose prefabs would otherwise join every game here. */
    private Class<?> load(String name) throws Exception {
        URL[] classes = {folder.resolve("classes").toUri().toURL()};
        return new URLClassLoader(classes) {
            @Override
            public Enumeration<URL> getResources(String resource) throws IOException {
                return findResources(resource);
            }
        }.loadClass(name);
    }

    private String thing(String packageName, String members) throws IOException {
        return source(packageName, "Thing", "public class Thing extends Actor { " + members + " }");
    }

    private String source(String packageName, String name, String text) throws IOException {
        Path file = Files.createDirectories(folder.resolve(packageName)).resolve(name + ".java");
        return Files.writeString(file, "package " + packageName + "; import dev.madang.world.*; " + text)
                .toString();
    }

    private void compile(String... sources) throws IOException {
        String classes = Files.createDirectories(folder.resolve("classes")).toString();
        String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
        List<String> arguments = new ArrayList<>(List.of("-d", classes, "-s", classes, "-cp", classPath));
        arguments.addAll(List.of("-processor", StateProcessor.class.getName(), "-implicit:none"));
        arguments.addAll(List.of(sources));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }
}
