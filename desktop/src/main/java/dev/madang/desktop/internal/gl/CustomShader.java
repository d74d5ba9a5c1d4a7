package dev.madang.desktop.internal.gl;

import dev.madang.assets.AssetReader;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Joins a game's GLSL to the engine's, and finds its mistakes in what the driver says. */
public final class CustomShader {
    /** Some drivers refuse anything but ASCII, even in a comment. */
    public static final AssetReader<String> READER =
            file -> new String(file.bytes(), StandardCharsets.UTF_8).replaceAll("\\P{ASCII}", " ");

    /** Its lines are numbered from here, since drivers agree on nothing in a message but that number. */
    private static final int LINES_BEFORE = 20_000;

    private static final Pattern ERROR =
            Pattern.compile("(?im)^(?=.*error).*?\\b(2\\d{4})\\b(?:\\(\\d+\\))?[):\\s]*(.*)");

    private static final Set<String> SHARED = Set.of("Surface", "shade", "time");
    private static final String PREFIX = "custom0_";
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern UNIFORM_BLOCK = Pattern.compile("layout.*(uniform \\w+ \\{[^}]*)");
    private static final Pattern UNINDENTED_DECLARATION = Pattern.compile("(?m)^(?:#define |(?:\\w+ )+)(\\w+)");

    private CustomShader() {}

    /** Renames whatever in a game's source has one of the engine's global names, so that a game may use any. */
    static String append(String engine, String custom) {
        return append(engine, custom, globalNames(engine, SHARED));
    }

    /** Returns the names that the engine's source declares, but for those that are meant for a game. */
    static Set<String> globalNames(String engine, Set<String> shared) {
        String flat =
                UNIFORM_BLOCK.matcher(engine).replaceAll(block -> block.group(1).replaceAll("\n +", "\n"));
        return UNINDENTED_DECLARATION
                .matcher(flat)
                .results()
                .map(declaration -> declaration.group(1))
                .filter(name -> !shared.contains(name))
                .collect(Collectors.toSet());
    }

    static String append(String engine, String custom, Set<String> taken) {
        String renamed = WORD.matcher(custom).replaceAll(word -> taken.contains(word.group()) ? PREFIX + "$0" : "$0");
        return engine + "#line " + (LINES_BEFORE + 1) + "\n" + renamed + "\n";
    }

    /** Undoes the renaming in a name or a message. */
    static String asWritten(String renamed) {
        return renamed.replace(PREFIX, "");
    }

    /** Tells whether a source has a name, or the variable that the name is a member or an element of. */
    static boolean mentions(String source, String name) {
        String variable = name.replaceFirst("[.\\[].*", "");
        return WORD.matcher(source).results().anyMatch(word -> word.group().equals(variable));
    }

    /** Returns one line about a driver's log, for a source that had to define a function. */
    static String explain(String driversLog, String function) {
        String log = asWritten(driversLog);
        Matcher error = ERROR.matcher(log);
        return error.find()
                ? "line " + (Integer.parseInt(error.group(1)) - LINES_BEFORE) + ": " + error.group(2)
                : "it must define " + function + "; the driver says: "
                        + log.strip().replaceAll("\\s+", " ");
    }
}
