package dev.madang.internal.platform;

import dev.madang.internal.codec.FieldAccess;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The few things that a JVM and a browser do in different ways. Safe on any thread. */
public interface Platform {
    Platform CURRENT = new JvmPlatform();

    /** Returns the lines of every copy of a text resource, one copy after another. */
    List<String> linesOfAll(ClassLoader loader, String resource);

    /** Tells whether a class is part of this build, without loading it. */
    boolean hasClass(ClassLoader loader, String name);

    /** Returns a class by its binary name, and runs its static initializers if asked. */
    Class<?> load(ClassLoader loader, String name, boolean initialize) throws ClassNotFoundException;

    /** Returns the fastest way to reach a field, which may be private. */
    FieldAccess access(Field field) throws IllegalAccessException;

    /** Returns the fastest way to call a one-argument method, which may be private, on a target. */
    BiConsumer<Object, @Nullable Object> call(Method method) throws IllegalAccessException;
}
