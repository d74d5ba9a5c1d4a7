package dev.madang.internal.actors;

import dev.madang.internal.capture.ActorRecords;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.messages.Messenger;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Definition;
import dev.madang.world.Prefab;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the objects of despawned actors for use again. Which object an actor gets is not state, and changes nothing:
 * a pool's limit counts living actors, which are.
 */
public final class Pools {
    private static final class Pool {
        final FieldReset reset;
        final List<ActorEntry> free = new ArrayList<>();

        /** The most objects that it has needed at once. Restores make others, and keeping those too would never end. */
        int capacity;

        Pool(FieldReset reset) {
            this.reset = reset;
        }
    }

    private final Catalog catalog;
    private final StepContext context;
    private final ActorIndex actors;
    private final ActorFactory factory;
    private final ActorRecords records;
    private final Messenger messenger;
    private final Map<StateClass, Pool> byClass = new LinkedHashMap<>();
    /** Gone, but perhaps still named by a callback that has yet to run. */
    private final List<ActorEntry> cooling = new ArrayList<>();

    public Pools(
            Catalog catalog,
            StepContext context,
            ActorIndex actors,
            ActorFactory factory,
            ActorRecords records,
            Messenger messenger) {
        this.catalog = catalog;
        this.context = context;
        this.actors = actors;
        this.factory = factory;
        this.records = records;
        this.messenger = messenger;
    }

    public void warm() {
        for (Definition definition : catalog.definitions()) {
            if (definition instanceof Prefab<?> prefab && PrefabSpec.isPooled(prefab)) {
                PrefabSpec<?> spec = PrefabSpec.of(prefab);
                StateClass type = catalog.add(spec.type());
                Pool pool = byClass.computeIfAbsent(type, unused -> new Pool(new FieldReset(factory.construct(type))));
                pool.capacity += spec.poolSize();
                for (int i = 0; i < spec.poolSize() && pool.reset.isPossible(); i++) {
                    pool.free.add(factory.construct(type));
                }
            }
        }
    }

    public boolean isFull(Prefab<?> prefab) {
        return PrefabSpec.of(prefab).whenEmpty() != Prefab.WhenEmpty.GROW && oldestIfFull(prefab) != null;
    }

    /** Applies a prefab's policy before one more is spawned. */
    public void makeRoom(Prefab<?> prefab) {
        ActorEntry oldest = PrefabSpec.of(prefab).whenEmpty() == Prefab.WhenEmpty.GROW ? null : oldestIfFull(prefab);
        if (oldest != null && PrefabSpec.of(prefab).whenEmpty() == Prefab.WhenEmpty.REFUSE) {
            throw new IllegalStateException("All " + PrefabSpec.of(prefab).poolSize() + " actors of \"" + prefab
                    + "\" are alive, and its pool refuses more; check world.canSpawn first");
        }
        if (oldest != null) {
            oldest.actor.despawn();
        }
    }

    void release(ActorEntry actor) {
        if (PrefabSpec.isPooled(actor.prefab)) {
            cooling.add(actor);
        }
    }

    /** Returns an object that is as its constructor left it, or null if there is none to spare. */
    @Nullable
    ActorEntry take(StateClass type) {
        Pool pool = byClass.get(type);
        if (pool == null) {
            return null;
        }
        if (pool.free.isEmpty()) {
            cool();
        }
        if (pool.free.isEmpty()) {
            pool.capacity = Math.max(pool.capacity, actors.ofType(type.type()).size() + cooling.size() + 1);
            return null;
        }
        return pool.free.remove(pool.free.size() - 1);
    }

    /** Makes released objects available, unless a callback may still want them. */
    public void cool() {
        if (context.isResimulating() || context.isPresenting() || messenger.hasWorkForPlayer()) {
            return;
        }
        for (int i = 0; i < cooling.size(); i++) {
            ActorEntry actor = cooling.get(i);
            Pool pool = byClass.get(actor.stateClass());
            if (pool != null && pool.reset.isPossible() && pool.free.size() < pool.capacity) {
                pool.reset.apply(actor, records);
                pool.free.add(actor);
            }
        }
        cooling.clear();
    }

    private @Nullable ActorEntry oldestIfFull(Prefab<?> prefab) {
        ActorList ofType = actors.ofType(PrefabSpec.of(prefab).type());
        ActorEntry oldest = null;
        int alive = 0;
        for (int i = ofType.size() - 1; i >= 0; i--) {
            if (ofType.get(i).prefab == prefab && ofType.get(i).isAlive()) {
                oldest = ofType.get(i);
                alive++;
            }
        }
        return alive >= PrefabSpec.of(prefab).poolSize() ? oldest : null;
    }
}
