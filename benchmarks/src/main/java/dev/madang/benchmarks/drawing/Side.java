package dev.madang.benchmarks.drawing;

import dev.madang.benchmarks.ClassPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program that draws, with its class path and its options for the JVM. */
record Side(String main, String classPath, List<String> options) {
    static Side ours(Class<?> main) {
        return new Side(main.getName(), ClassPaths.with(null), List.of());
    }

    /** Takes a name, since a class that uses libGDX cannot be loaded here. */
    static Side gdx(String simpleName) {
        return new Side(Side.class.getPackageName() + "." + simpleName, ClassPaths.alone("gdx"), List.of());
    }

    Side withOptions(String... newOptions) {
        return new Side(main, classPath, List.of(newOptions));
    }

    /** Returns the command up to the main class, in a list that can be added to. */
    List<String> java() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "--enable-native-access=ALL-UNNAMED", "-cp", classPath));
        command.addAll(options);
        return command;
    }
}
