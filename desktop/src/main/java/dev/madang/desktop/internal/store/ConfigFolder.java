package dev.madang.desktop.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds where each system keeps a user's settings. */
public final class ConfigFolder {
    private ConfigFolder() {}

    /**
     * Returns the engine's folder, or nothing for a user without a home.
     *
     * @param variables gives an environment variable, or an empty string
     */
    public static Optional<Path> find(String system, String home, UnaryOperator<String> variables) {
        Optional<Path> base;
        if (system.startsWith("Windows")) {
            base = absolute(variables.apply("APPDATA")).or(() -> absolute(home, "AppData", "Roaming"));
        } else if (system.startsWith("Mac")) {
            base = absolute(home, "Library", "Application Support");
        } else {
            base = absolute(variables.apply("XDG_CONFIG_HOME")).or(() -> absolute(home, ".config"));
        }
        return base.map(folder -> folder.resolve("madang"));
    }

    /** Returns a path that means the same on every system, whatever its letter case and character set. */
    public static Path of(Path engine, String game, @Nullable String profile) {
        return engine.resolve(encode(game)).resolve(encode(profile == null ? "default" : profile));
    }

    private static Optional<Path> absolute(String first, String... more) {
        try {
            return Optional.of(Path.of(first, more)).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static String encode(String name) {
        return URLEncoder.encode(name.toLowerCase(Locale.ROOT), UTF_8);
    }
}
