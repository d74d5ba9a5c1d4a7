package dev.madang.internal.actors;

import dev.madang.internal.capture.ActorRecords;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.Actor;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the objects of actors, with default state and not yet in the world. */
public final class ActorFactory {
    private final Kernel kernel;
    private final Catalog catalog;
    private final ActorRecords records;

    /** Actors that a rollback removed. If the replay spawns one again, it is the same object to views. */
    private final Long2ObjectLinkedOpenHashMap<ActorEntry> rolledBack = new Long2ObjectLinkedOpenHashMap<>();

    public ActorFactory(Kernel kernel, Catalog catalog, ActorRecords records) {
        this.kernel = kernel;
        this.catalog = catalog;
        this.records = records;
    }

    /** Runs the constructor alone, so the actor has no id and belongs to no world. */
    public ActorEntry construct(StateClass type) {
        ActorEntry actor = ActorEntry.of((Actor) type.instantiate());
        actor.stateClass = type;
        actor.clientLocal = type.isClientLocal();
        actor.builtIn = actor.components;
        for (ComponentEntry component : actor.builtIn) {
            component.stateClass = catalog.add(component.component.getClass());
        }
        return actor;
    }

    /** Makes an actor with an id, out of a pool's spare object if there is one. */
    public ActorEntry create(StateClass type, long id, @Nullable Pools pools) {
        ActorEntry actor = rolledBack.remove(id);
        if (actor != null && actor.stateClass() == type) {
            records.copy(construct(type), actor);
        } else {
            actor = pools == null ? null : pools.take(type);
            actor = actor != null ? actor : construct(type);
        }
        actor.life = Life.NEW;
        actor.kernel = kernel;
        actor.id = id;
        return actor;
    }

    void keepForReplay(ActorEntry actor) {
        rolledBack.put(actor.id, actor);
    }

    /** Lets go of the actors that a replay did not spawn again. */
    void forgetRolledBack(Consumer<ActorEntry> each) {
        rolledBack.values().forEach(each);
        rolledBack.clear();
    }
}
