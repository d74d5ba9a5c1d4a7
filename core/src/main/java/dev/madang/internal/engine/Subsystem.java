package dev.madang.internal.engine;

import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.World;
import dev.madang.world.WorldObject;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A part of the engine, such as physics, that works on many actors of one world at once. It holds indexes and scratch
 * space only. All that affects a later tick is in the state of components, so a restore needs nothing of it but
 * {@link #changed}.
 */
public interface Subsystem {
    /** Returns a world's subsystem of a class, and creates it on first use. */
    static <S extends Subsystem> S of(World world, Class<S> type, Function<Host, S> create) {
        return Kernel.of(world).subsystems.get(type, create);
    }

    /**
     * Says how to find the subsystem that works on a component. Call it from the component's constructor.
     *
     * @param finder is asked whenever the actor has been spawned or restored, or its components have changed
     */
    static void link(Component component, Function<Component, @Nullable Subsystem> finder) {
        ComponentEntry.of(component).subsystemFinder = finder;
    }

    /** What the world lets a subsystem do. */
    interface Host {
        World world();

        Catalog catalog();

        /** Returns a living actor without touching it, or null. */
        @Nullable
        Actor peek(long id);

        /** Returns an actor's components without touching it. The array is replaced when they change; never write to it. */
        Component[] componentsOf(Actor actor);

        /** Returns an actor's parent without touching it, or null. */
        @Nullable
        Actor parentOf(Actor actor);

        /** Returns a count that changes whenever an actor itself teleports. */
        int teleportsOf(Actor actor);

        /** Says that a subsystem is reading the actors that it has noted, and so must hear of their next moves. */
        void caughtUp();

        /** Marks an actor as about to be written to, or handed to game code. */
        void touch(Actor actor);

        /** Tells whether this process simulates an actor: always on the server, and on a client if it predicts it. */
        boolean simulates(Actor actor);

        /** Tells whether this process runs the code of an actor or component. */
        boolean runs(WorldObject part);

        /** Returns what this process is to an actor: the server, a client that predicts it in some way, or else an observer. */
        Recipient roleFor(Actor actor);

        /** Tells whether a client that predicts an actor runs the code of this part of it. */
        boolean isPredictable(WorldObject part);

        /** Tells whether every client that has an actor runs it with its inputs and abilities. Server only. */
        boolean isPredictedByAll(Actor actor);

        /** Runs an actor's code as that actor, so that what it spawns is its own. */
        void call(Actor actor, Runnable code);

        /** Returns what tells a component from its actor's others, on every peer and after a restore. */
        int keyOf(WorldObject part);

        /** Tells whether the running code is outside the simulation, so that what it writes will be undone. */
        boolean isPresenting();

        boolean isResimulating();
    }

    /**
     * Says that an actor with one of this subsystem's components has, or may have, been spawned, restored, moved (an
     * ancestor too) or despawned, or had its components changed. It can come at any time and many times, and before the
     * change is complete, so note the actor and read it when next needed. Of an ancestor's moves it may tell only the
     * first, until {@link Host#caughtUp} is called.
     */
    void changed(Actor actor);

    /** Says that an actor has left the world. Its object may come back later, with the same id or another. */
    void removed(Actor actor);

    /** Runs first in a tick. */
    default void beforeInputs() {}

    /** Runs after actors and sequences, and before despawned actors end. */
    default void afterActors() {}

    /** Says that a rewind, an undo, a redo or an edit has set this actor's state, and not that of the others. */
    default void overwritten(Actor actor) {}

    /** Returns the metres within which clients get a {@code NEARBY} actor. The server asks once, when it first sends the actor. */
    default float interestRadius(Actor actor, float usual) {
        return usual;
    }

    /** Names the actors that a pawn may soon touch, so that its client predicts them too. The server asks for each snapshot. */
    default void findNeighbours(Actor pawn, NeighbourSearch search) {}
}
