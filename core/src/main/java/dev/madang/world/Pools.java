package dev.madang.world;

import dev.madang.internal.record.StateClass;
import dev.madang.state.Definition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the objects of despawned actors for use again. Which object an actor gets is not state, and changes nothing:
 * a pool's limit counts living actors, which are.
 */
final class Pools {
    private static final class Pool {
        final FieldReset reset;
        final List<Actor> free = new ArrayList<>();

        /** The most objects that it has needed at once. Restores make others, and keeping those too would never end. */
        int capacity;

        Pool(FieldReset reset) {
            this.reset = reset;
        }
    }

    private final World world;
    private final Map<StateClass, Pool> byClass = new LinkedHashMap<>();
    /** Gone, but perhaps still named by a callback that has yet to run. */
    private final List<Actor> cooling = new ArrayList<>();

    Pools(World world) {
        this.world = world;
    }

    void warm() {
        for (Definition definition : world.catalog.definitions()) {
            if (definition instanceof Prefab<?> prefab && prefab.poolSize > 0) {
                StateClass type = world.catalog.add(prefab.type);
                Pool pool = byClass.computeIfAbsent(
                        type, unused -> new Pool(new FieldReset(world.lifecycle.construct(type))));
                pool.capacity += prefab.poolSize;
                for (int i = 0; i < prefab.poolSize && pool.reset.isPossible(); i++) {
                    pool.free.add(world.lifecycle.construct(type));
                }
            }
        }
    }

    boolean isFull(Prefab<?> prefab) {
        return prefab.whenEmpty != Prefab.WhenEmpty.GROW && oldestIfFull(prefab) != null;
    }

    /** Applies a prefab's policy before one more is spawned. */
    void makeRoom(Prefab<?> prefab) {
        Actor oldest = prefab.whenEmpty == Prefab.WhenEmpty.GROW ? null : oldestIfFull(prefab);
        if (oldest != null && prefab.whenEmpty == Prefab.WhenEmpty.REFUSE) {
            throw new IllegalStateException("All " + prefab.poolSize + " actors of \"" + prefab
                    + "\" are alive, and its pool refuses more; check world.canSpawn first");
        }
        if (oldest != null) {
            oldest.despawn();
        }
    }

    void release(Actor actor) {
        if (actor.prefab != null && actor.prefab.poolSize > 0) {
            cooling.add(actor);
        }
    }

    /** Returns an object that is as its constructor left it, or null if there is none to spare. */
    @Nullable
    Actor take(StateClass type) {
        Pool pool = byClass.get(type);
        if (pool == null) {
            return null;
        }
        if (pool.free.isEmpty()) {
            cool();
        }
        if (pool.free.isEmpty()) {
            pool.capacity =
                    Math.max(pool.capacity, world.actors.ofType(type.type()).size() + cooling.size() + 1);
            return null;
        }
        return pool.free.remove(pool.free.size() - 1);
    }

    /** Makes released objects available, unless a callback may still want them. */
    void cool() {
        if (world.resimulating || world.phase == Phase.PRESENTING || world.messenger.hasWorkForPlayer()) {
            return;
        }
        for (int i = 0; i < cooling.size(); i++) {
            Actor actor = cooling.get(i);
            Pool pool = byClass.get(actor.stateClass());
            if (pool != null && pool.reset.isPossible() && pool.free.size() < pool.capacity) {
                pool.reset.apply(actor, world.recorder);
                pool.free.add(actor);
            }
        }
        cooling.clear();
    }

    private @Nullable Actor oldestIfFull(Prefab<?> prefab) {
        ActorList actors = world.actors.ofType(prefab.type);
        Actor oldest = null;
        int alive = 0;
        for (int i = actors.size() - 1; i >= 0; i--) {
            if (actors.get(i).prefab == prefab && actors.get(i).isAlive()) {
                oldest = actors.get(i);
                alive++;
            }
        }
        return alive >= prefab.poolSize ? oldest : null;
    }
}
