package dev.madang.internal.codec;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import org.jspecify.annotations.Nullable;

/** A one-argument method of an actor or component, which may be private. */
public final class Callback {
    private final String name;
    private final MethodHandle method;

    public Callback(MethodHandles.Lookup lookup, Class<?> owner, String name, Class<?> parameter) {
        this.name = owner.getSimpleName() + "." + name;
        try {
            Method declared = owner.getDeclaredMethod(name, parameter);
            method = MethodHandles.privateLookupIn(owner, lookup)
                    .unreflect(declared)
                    .asType(MethodType.methodType(void.class, Object.class, Object.class));
        } catch (ReflectiveOperationException e) {
            throw StateCodec.stale(owner, e);
        }
    }

    public void call(Object target, @Nullable Object argument) {
        try {
            method.invokeExact(target, argument);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new UndeclaredThrowableException(e, name + " threw " + e);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
