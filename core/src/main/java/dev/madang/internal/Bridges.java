package dev.madang.internal;

import dev.madang.internal.platform.Platform;
import java.lang.reflect.Constructor;

/**
 * Java has no visibility between a package and the world. Where internal code needs something of an API class that games
 * must not see, an internal interface names it, and a package-private class beside the API class implements it. That pair
 * is a bridge. Prefer to hand an internal class what it needs when it is made, and use a bridge where that cannot be done.
 */
public final class Bridges {
    private Bridges() {}

    /** Makes the implementation of a bridge, from its class's name. Keep it in a constant, so that calls are inlined. */
    public static <T> T load(Class<T> bridge, String implementation) {
        try {
            Constructor<?> constructor = Platform.CURRENT
                    .load(bridge.getClassLoader(), implementation, true)
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            return bridge.cast(constructor.newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load " + implementation, e);
        }
    }
}
