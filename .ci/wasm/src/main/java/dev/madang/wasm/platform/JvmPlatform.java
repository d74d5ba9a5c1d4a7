package dev.madang.wasm.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.madang.internal.codec.FieldAccess;
import dev.madang.internal.platform.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Stands in for the engine's class of this name in WebAssembly, which has reflection but no handles or class path. */
final class JvmPlatform implements Platform {
    /** The compiler has appended the copies already. */
    @Override
    public List<String> linesOfAll(ClassLoader loader, String resource) {
        try (InputStream in = requireNonNull(loader.getResourceAsStream(resource), resource)) {
            return List.of(new String(in.readAllBytes(), UTF_8).split("\n"));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + resource, e);
        }
    }

    /** The compiler keeps every class of the game. */
    @Override
    public boolean hasClass(ClassLoader loader, String name) {
        return true;
    }

    /** A class is initialized when one of its members is first used, by reflection too. */
    @Override
    public Class<?> load(ClassLoader loader, String name, boolean initialize) throws ClassNotFoundException {
        for (Class<?> type : reflectedClasses()) {
            if (type.getName().equals(name)) {
                return type;
            }
        }
        throw new ClassNotFoundException(name);
    }

    /** {@code ClassLiterals} writes the body, as an array of class literals. */
    private static native Class<?>[] reflectedClasses();

    @Override
    public FieldAccess access(Field field) {
        return new ReflectedField(field);
    }

    @Override
    public BiConsumer<Object, @Nullable Object> call(Method method) {
        return (target, argument) -> {
            try {
                method.invoke(target, argument);
            } catch (ReflectiveOperationException e) {
                throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
            }
        };
    }
}
