package dev.madang.internal.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.UserError;
import dev.madang.internal.codec.StateCodec;
import dev.madang.state.Definition;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Finds what the annotation processor wrote. */
public final class GeneratedCode {
    static final String STATE_CLASSES = "META-INF/madang/state-classes";
    static final String DEFINING_CLASSES = "META-INF/madang/defining-classes";

    private GeneratedCode() {}

    public static StateCodec<?> codecOf(Class<?> type) {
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

    /** Returns the classes that all copies of an index name, sorted. */
    public static Set<String> classNames(ClassLoader loader, String indexPath) {
        Set<String> names = new TreeSet<>();
        try {
            for (URL index : Collections.list(loader.getResources(indexPath))) {
                try (InputStream in = index.openStream()) {
                    new String(in.readAllBytes(), UTF_8).lines().forEach(names::add);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + indexPath, e);
        }
        // A build may ship some classes only, as when a server leaves out those that draw.
        names.removeIf(name -> loader.getResource(name.replace('.', '/') + ".class") == null);
        return names;
    }

    /** Visits the definitions in static final fields, in the order of their classes' and their fields' names. */
    static void forEachDefinition(ClassLoader loader, BiConsumer<Definition, Field> visitor) {
        for (String name : classNames(loader, DEFINING_CLASSES)) {
            try {
                Field[] fields = Class.forName(name, true, loader).getDeclaredFields();
                Arrays.sort(fields, Comparator.comparing(Field::getName));
                for (Field field : fields) {
                    if (Modifier.isStatic(field.getModifiers()) && Definition.class.isAssignableFrom(field.getType())) {
                        field.setAccessible(true);
                        visitor.accept((Definition) Objects.requireNonNull(field.get(null), field + " is null"), field);
                    }
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read the definitions of " + name, e);
            } catch (ExceptionInInitializerError e) {
                // A definition may be read from a file, and a mistake in that is not a crash.
                if (e.getCause() instanceof UserError mistake) {
                    throw mistake;
                }
                throw e;
            }
        }
    }
}
