package dev.madang.world;

import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.math.Hashing;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.StateClass;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Brings actors into a world and takes them out. */
final class Lifecycle {
    private static final long ACTOR_SEED_KEY = 1;

    private final World world;
    private final List<Actor> dying = new ArrayList<>();
    /** Actors that a rollback removed. If the replay spawns one again, it is the same object to views. */
    private final Long2ObjectLinkedOpenHashMap<Actor> rolledBack = new Long2ObjectLinkedOpenHashMap<>();

    private long lastLocalId;

    Lifecycle(World world) {
        this.world = world;
    }

    <T extends Actor> T spawn(Class<T> type, @Nullable Prefab<T> prefab, Consumer<? super T> setup) {
        StateClass stateClass = world.catalog.add(type);
        Actor spawner = world.actors.inSlot(world.runningSlot);
        boolean predictable =
                world.phase == Phase.TICK && stateClass.isPredicted() && spawner != null && isPredictable(spawner);
        boolean lasts = world.phase != Phase.PRESENTING
                && (world.hasAuthority()
                        || (predictable && spawner != null && spawner.predictedHere && spawner.isLocallyOwned()));

        long id;
        long randomState;
        if (stateClass.isClientLocal() || !lasts) {
            id = ActorIds.local(++lastLocalId);
            randomState = id;
        } else if (predictable && spawner != null) {
            id = nextPredictedId(spawner);
            randomState = Hashing.mix(spawner.randomState ^ id);
        } else {
            id = ++world.globals.lastId;
            randomState = Hashing.sipHash(world.globals.seed, ACTOR_SEED_KEY, id);
        }

        Actor actor = create(stateClass, id, prefab != null && prefab.poolSize > 0);
        actor.prefab = prefab;
        actor.birthTick = world.tick();
        actor.randomState = randomState;
        actor.ownerId = spawner == null ? 0 : spawner.ownerId;
        world.actors.setPredicted(actor, lasts && !world.hasAuthority() && !actor.clientLocal);
        enter(actor);
        world.recorder.spawned(actor);
        T typed = type.cast(actor);
        if (actor.clientLocal && world.cosmetics.showing != null) {
            world.cosmetics.showing.effects.add(Ref.to(actor));
        }
        actor.pendingSetup = setup;
        actor.provisional = !lasts && !actor.clientLocal;
        try {
            world.simulate(actor, actor, Lifecycle::beginPlay);
        } catch (RuntimeException | StackOverflowError e) {
            // The match may go on, and must not do so with half an actor.
            discardWithChildren(actor);
            throw e;
        }
        if (actor.clientLocal && world.resimulating) {
            // The first simulation of this tick has made it already.
            despawn(actor);
        }
        return typed;
    }

    /** Makes an actor with default state that is not in the world yet. */
    Actor create(StateClass stateClass, long id, boolean pooled) {
        Actor actor = rolledBack.remove(id);
        if (actor != null && actor.stateClass() == stateClass) {
            world.recorder.copyState(construct(stateClass), actor);
        } else {
            actor = pooled ? world.pools.take(stateClass) : null;
            actor = actor != null ? actor : construct(stateClass);
        }
        actor.life = Actor.Life.NEW;
        actor.world = world;
        actor.id = id;
        return actor;
    }

    Actor construct(StateClass stateClass) {
        Actor actor = (Actor) stateClass.instantiate();
        actor.stateClass = stateClass;
        actor.clientLocal = stateClass.isClientLocal();
        actor.builtIn = actor.components;
        for (Component component : actor.builtIn) {
            component.stateClass = world.catalog.add(component.getClass());
        }
        return actor;
    }

    /** Returns the actors that have been despawned, and have not ended yet. */
    List<Actor> dying() {
        return List.copyOf(dying);
    }

    void enter(Actor actor) {
        world.actors.add(actor);
        actor.life = Actor.Life.ALIVE;
        world.refresh(actor);
    }

    /** Begins a component that was added to a living actor, unless the actor's own beginning is about to. */
    void begin(Component component) {
        if (component.actor().pendingSetup == null && hasHooks(component)) {
            world.simulate(component.actor(), component::beginPlay);
        }
    }

    void end(Component component) {
        if (component.actor().pendingSetup == null && hasHooks(component)) {
            world.simulate(component.actor(), component::endPlay);
        }
    }

    void despawn(Actor actor) {
        boolean allowed = actor.clientLocal || (world.phase != Phase.PRESENTING && world.simulates(actor));
        if (!actor.isAlive() || !allowed) {
            return;
        }
        if (actor instanceof GameRules) {
            throw new IllegalStateException(actor + " is the world's rules, which last as long as the world does");
        }
        if (world.phase == Phase.IDLE) {
            world.simulate(null, actor, Actor::despawn);
            return;
        }
        if (actor instanceof Player player && !player.leaving && world.hasAuthority()) {
            player.leaving = true;
            GameRules<?> rules = world.rules(GameRules.class);
            player.touch();
            world.faults.leave(rules, player);
            despawn(player);
            return;
        }
        actor.life = Actor.Life.DYING;
        dying.add(actor);
        world.subsystems.moved(actor);
        if (actor instanceof Player player) {
            Pawn<?> possessed = player.pawn();
            if (possessed != null) {
                despawn(possessed);
            }
            world.players.despawned(player);
        }
        ActorList children = world.actors.childrenOf(actor);
        for (int i = 0; i < children.size(); i++) {
            despawn(children.get(i));
        }
    }

    /** Runs the end hooks of despawned actors, and of any that those hooks despawn, and then removes them. */
    void endDying() {
        int outerSlot = world.runningSlot;
        for (int i = 0; i < dying.size(); i++) {
            Actor actor = dying.get(i);
            world.runningSlot = actor.slot;
            try {
                endPlay(actor);
            } catch (RuntimeException | StackOverflowError e) {
                if (!world.faults.contain(actor, e)) {
                    throw e;
                }
            }
        }
        world.runningSlot = outerSlot;
        for (int i = 0; i < dying.size(); i++) {
            leave(dying.get(i));
            world.pools.release(dying.get(i));
        }
        dying.clear();
    }

    /** Removes an actor without running its hooks, as a restore or the server's word does. */
    void discard(Actor actor) {
        dying.remove(actor);
        leave(actor);
        if (world.resimulating) {
            rolledBack.put(actor.id, actor);
        } else {
            discardLocalChildren(actor);
        }
    }

    /** Lets go of the actors that a replay did not spawn again. */
    void forgetRolledBack() {
        rolledBack.values().forEach(this::discardLocalChildren);
        rolledBack.clear();
    }

    private void discardWithChildren(Actor actor) {
        ActorList children = world.actors.childrenOf(actor);
        IntStream.range(0, children.size()).mapToObj(children::get).toList().forEach(this::discardWithChildren);
        if (actor.slot >= 0) {
            discard(actor);
        }
    }

    private void discardLocalChildren(Actor parent) {
        ActorList children = world.actors.childrenOf(parent);
        List<Actor> local = new ArrayList<>();
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).clientLocal) {
                local.add(children.get(i));
            }
        }
        local.forEach(this::discard);
    }

    private void leave(Actor actor) {
        for (Subsystem subsystem : actor.subsystems) {
            subsystem.removed(actor);
        }
        world.recorder.removed(actor);
        world.actors.remove(actor);
        actor.life = Actor.Life.GONE;
    }

    @SuppressWarnings("unchecked") // Both setups are for the actor's own class.
    private static void beginPlay(Actor actor) {
        if (actor.prefab != null) {
            ((Consumer<Actor>) actor.prefab.setup).accept(actor);
        }
        ((Consumer<Actor>) Objects.requireNonNull(actor.pendingSetup)).accept(actor);
        actor.pendingSetup = null;
        for (Component component : actor.components) {
            if (component.attached && hasHooks(component)) {
                component.beginPlay();
            }
        }
        if (!actor.provisional) {
            actor.beginPlay();
        }
    }

    private static void endPlay(Actor actor) {
        actor.endPlay();
        Component[] components = actor.components;
        for (int c = components.length - 1; c >= 0; c--) {
            if (components[c].attached) {
                components[c].attached = false;
                if (hasHooks(components[c])) {
                    components[c].endPlay();
                }
            }
        }
    }

    /** Hooks that were written for the server alone must not run on a client, nor for a spawn that will be undone. */
    private static boolean hasHooks(Component component) {
        return !component.actor().provisional
                && (component.world().hasAuthority() || !component.stateClass().isServerOnly());
    }

    private long nextPredictedId(Actor spawner) {
        if (spawner.lastSpawnStep != world.steps) {
            spawner.lastSpawnStep = world.steps;
            spawner.spawnsInStep = 0;
        }
        long id;
        do {
            id = ActorIds.predicted(spawner.id, world.tick(), spawner.spawnsInStep++);
        } while (world.actors.find(id) != null);
        return id;
    }

    private static boolean isPredictable(Actor actor) {
        boolean predictable = actor.stateClass().isPredicted();
        for (Component component : actor.components) {
            predictable |= component.stateClass().isPredicted();
        }
        return predictable;
    }
}
