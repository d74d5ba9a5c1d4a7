package dev.madang.internal.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.internal.codec.FieldAccess;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Uses the class path and method handles. */
final class JvmPlatform implements Platform {
    @Override
    public List<String> linesOfAll(ClassLoader loader, String resource) {
        List<String> lines = new ArrayList<>();
        try {
            for (URL copy : Collections.list(loader.getResources(resource))) {
                try (InputStream in = copy.openStream()) {
                    new String(in.readAllBytes(), UTF_8).lines().forEach(lines::add);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + resource, e);
        }
        return lines;
    }

    @Override
    public boolean hasClass(ClassLoader loader, String name) {
        return loader.getResource(name.replace('.', '/') + ".class") != null;
    }

    @Override
    public Class<?> load(ClassLoader loader, String name, boolean initialize) throws ClassNotFoundException {
        return Class.forName(name, initialize, loader);
    }

    @Override
    public FieldAccess access(Field field) throws IllegalAccessException {
        return new HandleAccess(lookupIn(field.getDeclaringClass()).unreflectVarHandle(field));
    }

    @Override
    public BiConsumer<Object, @Nullable Object> call(Method method) throws IllegalAccessException {
        MethodHandle handle = lookupIn(method.getDeclaringClass())
                .unreflect(method)
                .asType(MethodType.methodType(void.class, Object.class, Object.class));
        return (target, argument) -> {
            try {
                handle.invokeExact(target, argument);
            } catch (RuntimeException | Error e) {
                throw e;
            } catch (Throwable e) {
                throw new UndeclaredThrowableException(
                        e, method.getDeclaringClass().getSimpleName() + "." + method.getName() + " threw " + e);
            }
        };
    }

    private static MethodHandles.Lookup lookupIn(Class<?> owner) throws IllegalAccessException {
        JvmPlatform.class.getModule().addReads(owner.getModule());
        return MethodHandles.privateLookupIn(owner, MethodHandles.lookup());
    }
}
