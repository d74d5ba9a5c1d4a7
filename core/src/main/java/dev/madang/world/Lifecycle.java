package dev.madang.world;

import dev.madang.engine.ActorIds;
import dev.madang.engine.Mixing;
import dev.madang.engine.StateClass;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Brings actors into a world and takes them out. */
final class Lifecycle {
    private static final long ACTOR_SEED_KEY = 1;

    private final World world;
    private final List<Actor> dying = new ArrayList<>();
    /** Actors that a rollback removed. If the replay spawns one again, it is the same object to views. */
    private final Long2ObjectOpenHashMap<Actor> rolledBack = new Long2ObjectOpenHashMap<>();

    private long lastLocalId;

    Lifecycle(World world) {
        this.world = world;
    }

    <T extends Actor> T spawn(Class<T> type, Consumer<? super T> setup) {
        StateClass stateClass = world.catalog.add(type);
        Actor spawner = world.actors.inSlot(world.runningSlot);
        boolean predictable =
                world.phase == Phase.TICK && stateClass.isPredicted() && spawner != null && isPredictable(spawner);
        boolean lasts = world.phase != Phase.PRESENTING
                && (world.hasAuthority() || (predictable && spawner != null && spawner.predictedHere));

        long id;
        long randomState;
        if (stateClass.isClientLocal() || !lasts) {
            id = ActorIds.local(++lastLocalId);
            randomState = id;
        } else if (predictable && spawner != null) {
            id = nextPredictedId(spawner);
            randomState = Mixing.mix(spawner.randomState ^ id);
        } else {
            id = ++world.globals.lastId;
            randomState = Mixing.sipHash(world.globals.seed, ACTOR_SEED_KEY, id);
        }

        Actor actor = create(stateClass, id);
        actor.birthTick = world.tick();
        actor.randomState = randomState;
        actor.ownerId = spawner == null ? 0 : spawner.ownerId;
        world.actors.setPredicted(actor, lasts && !world.hasAuthority() && !actor.clientLocal);
        enter(actor);
        world.recorder.spawned(actor);
        T typed = type.cast(actor);
        world.simulate(actor, () -> beginPlay(actor, () -> setup.accept(typed)));
        if (actor.clientLocal && world.resimulating) {
            // The first simulation of this tick has made it already.
            despawn(actor);
        }
        return typed;
    }

    /** Makes an actor with default state that is not in the world yet. */
    Actor create(StateClass stateClass, long id) {
        Actor actor = rolledBack.remove(id);
        if (actor != null && actor.stateClass() == stateClass) {
            Actor fresh = create(stateClass, id);
            world.recorder.copyState(fresh, actor);
        } else {
            actor = (Actor) stateClass.instantiate();
            actor.stateClass = stateClass;
            actor.clientLocal = stateClass.isClientLocal();
            actor.builtIn = actor.components;
            for (Component component : actor.builtIn) {
                component.stateClass = world.catalog.add(component.getClass());
            }
        }
        actor.life = Actor.Life.NEW;
        actor.world = world;
        actor.id = id;
        return actor;
    }

    void enter(Actor actor) {
        world.actors.add(actor);
        actor.life = Actor.Life.ALIVE;
        world.refresh(actor);
    }

    /** Begins a component that was added to a living actor, unless the actor's own beginning is about to. */
    void begin(Component component) {
        if (!component.actor().beginning) {
            world.simulate(component.actor(), component::beginPlay);
        }
    }

    void end(Component component) {
        if (!component.actor().beginning) {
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
            world.simulate(null, () -> despawn(actor));
            return;
        }
        actor.life = Actor.Life.DYING;
        dying.add(actor);
        Pawn<?> possessed = actor instanceof Player ? world.players.pawnOf(actor.id) : null;
        if (possessed != null) {
            despawn(possessed);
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
            actor.endPlay();
            Component[] components = actor.components;
            for (int c = components.length - 1; c >= 0; c--) {
                if (components[c].attached) {
                    components[c].attached = false;
                    components[c].endPlay();
                }
            }
        }
        world.runningSlot = outerSlot;
        for (int i = 0; i < dying.size(); i++) {
            leave(dying.get(i));
        }
        dying.clear();
    }

    /** Removes an actor without running its hooks, as a restore or the server's word does. */
    void discard(Actor actor) {
        ActorList children = world.actors.childrenOf(actor);
        List<Actor> localChildren = new ArrayList<>();
        for (int i = 0; i < children.size() && !world.resimulating; i++) {
            if (children.get(i).clientLocal) {
                localChildren.add(children.get(i));
            }
        }
        localChildren.forEach(this::discard);
        dying.remove(actor);
        leave(actor);
        if (world.resimulating) {
            rolledBack.put(actor.id, actor);
        }
    }

    void forgetRolledBack() {
        rolledBack.clear();
    }

    private void leave(Actor actor) {
        world.recorder.removed(actor);
        world.actors.remove(actor);
        actor.life = Actor.Life.GONE;
    }

    private void beginPlay(Actor actor, Runnable setup) {
        actor.beginning = true;
        setup.run();
        actor.beginning = false;
        for (Component component : actor.components) {
            if (component.attached) {
                component.beginPlay();
            }
        }
        actor.beginPlay();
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
