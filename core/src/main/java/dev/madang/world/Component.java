package dev.madang.world;

import dev.madang.engine.StateClass;
import dev.madang.state.Replicated;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A reusable piece of an actor. Its fields are state, by the same rules as an actor's, and so is whether the actor has
 * it. Besides any constructors of its own it needs one without parameters, which may be private.
 */
public abstract class Component {
    @Replicated
    private boolean enabled = true;

    transient @Nullable Actor actor;
    transient @Nullable StateClass stateClass;
    /** Tells this component from the actor's others, on every peer. */
    transient int key;

    transient boolean attached;
    transient boolean runsTick;

    protected Component() {}

    /** Runs once: before the actor's own {@code beginPlay}, or when this is added to a living actor. */
    protected void beginPlay() {}

    /** Runs after the actor's own tick while enabled. On a client it runs only if this class is {@code @Predicted}. */
    protected void tick() {}

    /** Runs once: when this is removed, or after the actor's own {@code endPlay}. */
    protected void endPlay() {}

    public final Actor actor() {
        if (actor == null) {
            throw new IllegalStateException(
                    getClass().getSimpleName() + " has not been added to an actor yet; move this call to beginPlay");
        }
        return actor;
    }

    public final World world() {
        return actor().world();
    }

    public final Transform transform() {
        return actor().transform();
    }

    /** Returns the length of a tick, in seconds. */
    public final float deltaTime() {
        return actor().deltaTime();
    }

    public final boolean isEnabled() {
        return enabled;
    }

    /** A disabled component does not tick. It keeps its state, and can still be found. */
    public final void setEnabled(boolean enabled) {
        if (actor != null) {
            actor.touch();
        }
        this.enabled = enabled;
    }

    /** Takes this off its actor for good. It is safe in the middle of a tick, and a second call does nothing. */
    public final void remove() {
        if (!attached) {
            return;
        }
        Actor from = actor();
        if (from.life == Actor.Life.NEW && from.world == null) {
            throw new IllegalStateException(this + " cannot be removed by a constructor; disable it instead");
        }
        from.touch();
        attached = false;
        from.components =
                Arrays.stream(from.components).filter(other -> other != this).toArray(Component[]::new);
        from.refresh();
        if (from.life != Actor.Life.NEW) {
            from.world().lifecycle.end(this);
        }
    }

    @Override
    public String toString() {
        return (actor == null ? "" : actor + "/") + getClass().getSimpleName();
    }

    final StateClass stateClass() {
        return Objects.requireNonNull(stateClass);
    }
}
