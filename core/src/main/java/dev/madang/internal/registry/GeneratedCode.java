package dev.madang.internal.registry;

import dev.madang.internal.platform.Platform;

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

/** Finds the codec that the annotation processor wrote for a class. */
public final class GeneratedCode {
    

    private GeneratedCode() {}

    public static StateCodec<?> codecOf(Class<?> type) {
        if (type.getCanonicalName() == null) {
            throw new UserError(type.getName() + " is declared inside a method, where the annotation processor cannot"
                    + " see it; make it a top-level or static nested class");
        }
        try {
            String name = type.getName().replace('$', '_') + "_State";
            Constructor<?> constructor =
                    Platform.CURRENT.load(type.getClassLoader(), name, true).getDeclaredConstructor();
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

    }
