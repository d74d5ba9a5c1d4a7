package dev.madang.internal.kernel;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Logs each kind of mistake once, since game code that makes one makes it on every tick. */
public final class Warnings {
    private final Set<String> given = new LinkedHashSet<>();

    public void once(String kind, String message) {
        once(kind, message, null);
    }

    void once(String kind, String message, @Nullable Throwable cause) {
        if (given.add(kind)) {
            System.getLogger("dev.madang").log(System.Logger.Level.WARNING, message, cause);
        }
    }
}
