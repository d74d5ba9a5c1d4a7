package dev.madang.desktop.internal.gl;

import dev.madang.assets.AssetReader;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Joins a game's GLSL to the engine's, and finds its mistakes in what the driver says. */
final class CustomShader {
    /** Some drivers refuse anything but ASCII, even in a comment. */
    static final AssetReader<String> READER =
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
        String flat =
                UNIFORM_BLOCK.matcher(engine).replaceAll(block -> block.group(1).replaceAll("\n +", "\n"));
        Set<String> taken = UNINDENTED_DECLARATION
                .matcher(flat)
                .results()
                .map(declaration -> declaration.group(1))
                .filter(name -> !SHARED.contains(name))
                .collect(Collectors.toSet());
        String renamed = WORD.matcher(custom).replaceAll(word -> taken.contains(word.group()) ? PREFIX + "$0" : "$0");
        return engine + "#line " + (LINES_BEFORE + 1) + "\n" + renamed + "\n";
    }

    /** Returns one line about a driver's log. */
    static String explain(String driversLog) {
        String log = driversLog.replace(PREFIX, "");
        Matcher error = ERROR.matcher(log);
        return error.find()
                ? "line " + (Integer.parseInt(error.group(1)) - LINES_BEFORE) + ": " + error.group(2)
                : "it must define void shade(inout Surface surface); the driver says: "
                        + log.strip().replaceAll("\\s+", " ");
    }
}
