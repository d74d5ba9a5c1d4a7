package dev.madang.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.state.codec.StateCodec;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/** Finds what the annotation processor wrote. */
final class GeneratedCode {
    private static final String INDEX = "META-INF/madang/state-classes";

    private GeneratedCode() {}

    static StateCodec<?> codecOf(Class<?> type) {
        if (type.isAnonymousClass() || type.isLocalClass()) {
            throw new UserError(type.getName() + " is declared inside a method, where the annotation processor cannot"
                    + " see it; make it a top-level or static nested class");
        }
        try {
            String name = type.getName().replace('$', '_') + "_State";
            Constructor<?> constructor =
                    Class.forName(name, true, type.getClassLoader()).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (StateCodec<?>) constructor.newInstance();
        } catch (ClassNotFoundException e) {
            throw new UserError(
                    type.getName() + " was compiled without Madang's annotation processor; add"
                            + " <annotationProcessorPaths><path><groupId>dev.madang</groupId>"
                            + "<artifactId>madang-processor</artifactId><version>…</version></path>"
                            + "</annotationProcessorPaths> to maven-compiler-plugin's configuration, or"
                            + " annotationProcessor(\"dev.madang:madang-processor:…\") to Gradle's dependencies",
                    e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load the generated code for " + type.getName(), e);
        }
    }

    /** Returns the names of all concrete actor and component classes that a loader can reach, sorted. */
    static Set<String> classNames(ClassLoader loader) {
        Set<String> names = new TreeSet<>();
        try {
            for (URL index : Collections.list(loader.getResources(INDEX))) {
                try (InputStream in = index.openStream()) {
                    new String(in.readAllBytes(), UTF_8).lines().forEach(names::add);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + INDEX, e);
        }
        return names;
    }
}
