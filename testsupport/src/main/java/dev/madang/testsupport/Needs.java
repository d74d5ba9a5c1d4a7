package dev.madang.testsupport;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Skips a test that this machine lacks something for. With CI set it fails instead, so that none goes unrun there. */
public final class Needs {
    private Needs() {}

    public static void program(String name) {
        if (Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .noneMatch(folder -> Files.isExecutable(Path.of(folder, name)))) {
            missing(name + " is not installed");
        }
    }

    public static void missing(String reason) {
        if (System.getenv("CI") != null) {
            fail(reason);
        }
        abort(reason);
    }
}
