package dev.madang.world;

import dev.madang.internal.actors.Part;
import dev.madang.internal.kernel.Kernel;

/**
 * What actors and components have in common: a world, a place in it, sequences and subscriptions. Extend {@link Actor}
 * or {@link Component}.
 */
public abstract sealed class WorldObject permits Actor, Component {
    WorldObject() {}

    /** Returns the actor that this is, or is a component of. */
    public abstract Actor actor();

    /**
     * Returns the world that this is in.
     *
     * @throws IllegalStateException from a constructor, which runs before there is one; use {@code beginPlay}
     */
    public abstract World world();

    /** Returns where the actor is. A component shares its actor's transform. */
    public abstract Transform transform();

    /** Returns the length of a tick, in seconds: 1/60 by default. It never varies, so multiply speeds by it. */
    public final float deltaTime() {
        return world().deltaTime();
    }

    /**
     * Runs a sequence on this up to its first wait, from the beginning even if it was running. It ends when this does.
     *
     * @throws IllegalArgumentException if the sequence is for another class, or is not in a {@code static final} field
     */
    public final void start(Sequence<?> sequence) {
        kernel().sequencer.start(part(), sequence);
    }

    /** Stops a sequence where it is. It is safe from within that sequence, and does nothing if it is not running. */
    public final void cancel(Sequence<?> sequence) {
        kernel().sequencer.cancel(part(), sequence);
    }

    /** Tells whether a sequence has started on this and not ended. Only the server and a predicting client know. */
    public final boolean isRunning(Sequence<?> sequence) {
        return part().actor().runs.stream().anyMatch(run -> run.is(part(), sequence));
    }

    /** Stops calling the {@code @Subscribe} method that takes a class of event, even for one being delivered now. */
    public final void unsubscribe(Class<?> event) {
        kernel().events.setSubscribed(part(), event, false);
    }

    /** Undoes {@link #unsubscribe}, from the next event on. */
    public final void subscribe(Class<?> event) {
        kernel().events.setSubscribed(part(), event, true);
    }

    abstract Part part();

    private Kernel kernel() {
        return part().actor().kernel();
    }
}
