package dev.madang.internal.actors;

import dev.madang.internal.record.StateClass;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.WorldObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the engine keeps about an actor or a component, apart from the object that the game sees. */
public abstract sealed class Part permits HotFields, ComponentEntry {
    /** Tells this from the actor's other parts, on every peer. The actor's own is 0. */
    public int key;

    /** Whether the object overrides {@code tick}, and this process is to run it. */
    public boolean runsTick;

    @Nullable
    StateClass stateClass;

    public static Part of(WorldObject object) {
        return object instanceof Actor actor ? ActorEntry.of(actor) : ComponentEntry.of((Component) object);
    }

    public abstract WorldObject object();

    /** Returns the actor that this is, or is a component of. */
    public abstract ActorEntry actor();

    /** Returns the schema, which is known once the actor is in a world. */
    public final StateClass stateClass() {
        return Objects.requireNonNull(stateClass);
    }

    @Override
    public final String toString() {
        return object().toString();
    }
}
