package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.record.ActorIds;
import org.jspecify.annotations.Nullable;

/**
 * A weak reference to an actor, which goes empty when the actor is gone. It is how state names another actor, since the
 * object itself does not outlast a rewind or a load. It means the same actor on every peer. Immutable.
 *
 * <pre>{@code
 * Boulder boulder = newest.get(world());
 * if (boulder == null) {
 *     newest = Ref.to(world().spawn(Boulder.class));
 * }
 * }</pre>
 */
public final class Ref<T extends Actor> {
    private static final Ref<?> EMPTY = new Ref<>(-1, 0);

    /** Where this process last kept the actor, which saves a look-up. */
    private final int index;
    /** The actor's id. No two actors share one, so a reused index never passes for the actor that had it. */
    private final long generation;

    private Ref(int index, long generation) {
        this.index = index;
        this.generation = generation;
    }

    /** Returns the reference to no actor, with which a field starts. */
    @SuppressWarnings("unchecked")
    public static <T extends Actor> Ref<T> empty() {
        return (Ref<T>) EMPTY;
    }

    /** Refers to an actor; null gives the empty reference. */
    public static <T extends Actor> Ref<T> to(@Nullable T actor) {
        if (actor == null) {
            return empty();
        }
        ActorEntry base = ((Actor) actor).entry;
        return new Ref<>(base.slot, base.id);
    }

    /** Refers to the actor with an {@link Actor#id id}, in whichever world it is looked up. */
    public static <T extends Actor> Ref<T> withId(long id) {
        return id == 0 ? empty() : new Ref<>(-1, id);
    }

    /** Returns the actor's id, or 0 if this never referred to one. */
    public long id() {
        return generation;
    }

    /** Returns the actor, or null if it is gone or has not reached this client. */
    @SuppressWarnings("unchecked")
    public @Nullable T get(World world) {
        return (T) world.kernel.context.reach(world.kernel.actors.find(index, generation));
    }

    /** Tells whether this names an actor, alive or not, with no look-up. It is false for null. */
    public boolean refersTo(@Nullable Actor actor) {
        return actor != null && actor.id() == generation;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ref<?> ref && ref.generation == generation;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(generation);
    }

    @Override
    public String toString() {
        return generation == 0 ? "Ref.empty" : ActorIds.describe("Ref", generation);
    }
}
