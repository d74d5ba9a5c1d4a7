package dev.madang.world;

import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.Part;
import dev.madang.state.Replicated;

/**
 * A reusable piece of an actor, such as health or a weapon. Use one for behaviour that several classes of actor share,
 * or that comes and goes while an actor lives, and attach it with {@link Actor#add}.
 *
 * <pre>{@code
 * static final class Health extends Component {
 *     @Replicated
 *     int points = 100;
 *     // ...
 * }
 * }</pre>
 *
 * <p>Its fields are state, by the same rules as an actor's, and so is whether the actor has it. Besides any
 * constructors of its own it needs one without parameters, which may be private.
 */
public abstract non-sealed class Component extends WorldObject {
    @Replicated
    private boolean enabled = true;

    final transient ComponentEntry entry = new ComponentEntry(this);

    /** Creates a component that is on no actor yet, so a subclass's constructor cannot call {@link #actor}. */
    protected Component() {}

    /** Runs once: before the actor's own {@code beginPlay}, or when this is added to a living actor. */
    protected void beginPlay() {}

    /** Runs after the actor's own tick while enabled. On a client it runs only if this class is {@code @Predicted}. */
    protected void tick() {}

    /** Runs once: when this is removed, or after the actor's own {@code endPlay}. */
    protected void endPlay() {}

    @Override
    public final Actor actor() {
        return entry.actor().actor;
    }

    @Override
    public final World world() {
        return actor().world();
    }

    @Override
    public final Transform transform() {
        return actor().transform();
    }

    /** Tells whether this ticks and hears events, which it does until {@link #setEnabled} says otherwise. */
    public final boolean isEnabled() {
        return enabled;
    }

    /** A disabled component does not tick. It keeps its state, and can still be found. */
    public final void setEnabled(boolean enabled) {
        if (entry.hasActor()) {
            entry.actor().touch();
            entry.actor().refresh();
        }
        this.enabled = enabled;
    }

    /** Takes this off its actor for good. It is safe in the middle of a tick, and a second call does nothing. */
    public final void remove() {
        if (entry.attached) {
            if (entry.actor().hasNeverBeenInAWorld()) {
                throw new IllegalStateException(this + " cannot be removed by a constructor; disable it instead");
            }
            entry.actor().kernel().lifecycle.remove(entry);
        }
    }

    @Override
    public String toString() {
        return (entry.hasActor() ? actor() + "/" : "") + getClass().getSimpleName();
    }

    @Override
    final Part part() {
        return entry;
    }
}
