package dev.madang.benchmarks;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Class paths with the jars of a folder under {@code peers/}, which the pom fills. */
public final class ClassPaths {
    private ClassPaths() {}

    /** Returns this JVM's class path, after a peer's jars if there is one. */
    public static String with(@Nullable String peerFolder) {
        String shared = System.getProperty("java.class.path");
        return peerFolder == null ? shared : jarsOf(peerFolder) + File.pathSeparator + shared;
    }

    /** Returns a peer's jars and this module's own, with nothing of the engine. */
    public static String alone(String peerFolder) {
        return jarsOf(peerFolder) + File.pathSeparator + ownJar();
    }

    private static String jarsOf(String peerFolder) {
        return ownJar().resolveSibling("peers").resolve(peerFolder) + File.separator + "*";
    }

    private static Path ownJar() {
        return Stream.of(with(null).split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().startsWith("madang-benchmarks"))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The peers' jars are found only under ./bench"));
    }
}
