package dev.madang.world;

import dev.madang.internal.actors.PrefabSpec;
import dev.madang.state.Definition;
import java.util.function.Consumer;

/**
 * A class of actor with settings, under a name, and perhaps with a pool. Keep it in a {@code static final} field, and
 * spawn it with {@link World#spawn(Prefab)}. Immutable.
 *
 * <pre>{@code
 * static final Prefab<Charge> PREFAB =
 *         Prefab.of("charge", Charge.class, charge -> charge.seconds = 2).pooled(16);
 * }</pre>
 */
public final class Prefab<T extends Actor> extends Definition {
    /** What a spawn does when as many actors are alive as the pool's size. */
    public enum WhenEmpty {
        /** Makes another object, and keeps it in the pool afterwards. This is the default. */
        GROW,
        /** {@link World#canSpawn} is false, and a spawn throws. */
        REFUSE,
        /** Despawns the prefab's oldest actor to make room, which suits debris and decals. */
        DESPAWN_OLDEST
    }

    final PrefabSpec<T> spec;

    private Prefab(String name, PrefabSpec<T> spec) {
        super(name);
        this.spec = spec;
    }

    /** Declares a prefab. {@code setup} runs on each new actor, before its {@code beginPlay}. */
    public static <T extends Actor> Prefab<T> of(String name, Class<T> type, Consumer<? super T> setup) {
        return new Prefab<>(name, new PrefabSpec<>(type, setup, 0, WhenEmpty.GROW));
    }

    /** Returns this with a pool that starts with {@code size} objects, and grows. */
    public Prefab<T> pooled(int size) {
        return pooled(size, WhenEmpty.GROW);
    }

    /**
     * Returns this with a pool, whose objects are used again so that spawning makes no garbage. A reused actor is as new
     * in every field, transient ones too, and has a new id, so no {@link Ref} to its earlier life finds it.
     */
    public Prefab<T> pooled(int size, WhenEmpty whenEmpty) {
        if (size < 1) {
            throw new IllegalArgumentException("The pool of \"" + this + "\" needs a size from 1, not " + size);
        }
        return new Prefab<>(name().toString(), new PrefabSpec<>(spec.type(), spec.setup(), size, whenEmpty));
    }

    @Override
    public int fingerprint() {
        return (spec.type().getName() + spec.poolSize() + spec.whenEmpty()).hashCode();
    }
}
