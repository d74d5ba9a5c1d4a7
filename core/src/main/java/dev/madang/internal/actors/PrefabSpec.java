package dev.madang.internal.actors;

import dev.madang.internal.kernel.WorldBridge;
import dev.madang.world.Actor;
import dev.madang.world.Prefab;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Prefab} declares.
 *
 * @param poolSize 0 if it is not pooled
 */
public record PrefabSpec<T extends Actor>(
        Class<T> type, Consumer<? super T> setup, int poolSize, Prefab.WhenEmpty whenEmpty) {
    static <T extends Actor> PrefabSpec<T> of(Prefab<T> prefab) {
        return WorldBridge.INSTANCE.specOf(prefab);
    }

    static boolean isPooled(@Nullable Prefab<?> prefab) {
        return prefab != null && of(prefab).poolSize > 0;
    }
}
