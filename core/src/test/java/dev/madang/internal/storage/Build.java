package dev.madang.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** One version of a game, compiled while the test runs. Its source is the body of {@code game.Rules}. */
public final class Build {
    private final Class<? extends GameRules<?>> rules;

    @SuppressWarnings("unchecked")
    public Build(Path folder, String body) {
        try {
            Path classes = Files.createTempDirectory(folder, "build");
            Path source = Files.writeString(classes.resolve("Rules.java"), """
                    package game;
                    import dev.madang.math.*;
                    import dev.madang.state.*;
                    import dev.madang.world.*;
                    import org.jspecify.annotations.Nullable;
                    public class Rules extends GameRules<Player> { %s }
                    """.formatted(body));
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler()
                    .run(
                            null,
                            null,
                            errors,
                            "-processor",
                            "dev.madang.processor.StateProcessor",
                            "-d",
                            classes.toString(),
                            source.toString());
            assertThat(status).as(errors.toString(UTF_8)).isZero();
            ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Build.class.getClassLoader());
            rules = (Class<? extends GameRules<?>>) loader.loadClass("game.Rules");
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    public Class<? extends GameRules<?>> rules() {
        return rules;
    }

    public Simulation start() {
        return Simulation.start(rules, 1);
    }

    /** Returns what the rules' own {@code toString} says. */
    public static String describe(Simulation simulation) {
        return simulation.world().rules(GameRules.class).toString();
    }
}
