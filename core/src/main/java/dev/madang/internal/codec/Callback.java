package dev.madang.internal.codec;

import dev.madang.internal.platform.Platform;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A one-argument method of an actor or component, which may be private. */
public final class Callback {
    private final String name;
    private final BiConsumer<Object, @Nullable Object> method;

    public Callback(Class<?> owner, String name, Class<?> parameter) {
        this.name = owner.getSimpleName() + "." + name;
        try {
            method = Platform.CURRENT.call(owner.getDeclaredMethod(name, parameter));
        } catch (ReflectiveOperationException e) {
            throw StateCodec.stale(owner, e);
        }
    }

    public void call(Object target, @Nullable Object argument) {
        method.accept(target, argument);
    }

    @Override
    public String toString() {
        return name;
    }
}
