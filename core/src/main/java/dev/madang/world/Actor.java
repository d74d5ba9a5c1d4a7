package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.Part;
import dev.madang.internal.math.Hashing;
import dev.madang.internal.record.ActorIds;
import dev.madang.state.Networked;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thing in the world. Extend it, and create one with {@link World#spawn}.
 *
 * <pre>{@code
 * static final class Boulder extends Actor {
 *     final Health health = add(new Health());
 *
 *     @Override
 *     protected void tick() {
 *         if (health.points <= 0) {
 *             world().service(Score.class).broken++;
 *             despawn();
 *         }
 *     }
 * }
 * }</pre>
 *
 * <p>Every field that is not {@code static} or {@code transient} is state, which the engine captures and restores. The
 * constructor takes no parameters, and only sets defaults and adds components: it runs on every peer, and again for a
 * restore. Keep other actors as a {@link Ref}, since the object itself does not outlast a rewind or a load.
 */
@Networked
public abstract non-sealed class Actor extends WorldObject {
    final ActorEntry entry = new ActorEntry(this);
    final Transform transform = new Transform(entry);
    private @Nullable RandomStream random;

    /** Creates an actor that is in no world yet, so a subclass's constructor cannot call {@link #world}. */
    protected Actor() {}

    /**
     * Runs once, inside {@link World#spawn}, wherever the spawn is simulated: on the server, and on a client that
     * predicts it. It does not run when the actor is replicated or restored.
     */
    protected void beginPlay() {}

    /** Runs on every tick after the spawn: on the server, and on a client that predicts the actor. */
    protected void tick() {}

    /** Runs once, after all actors have ticked, wherever {@link #despawn} is simulated. */
    protected void endPlay() {}

    /** Runs after the tick in which the person playing in this process came to own this actor. Writes are undone. */
    protected void onOwnershipGained() {}

    /** Runs after the tick in which that person ceased to own it, unless it was despawned. Writes are undone. */
    protected void onOwnershipLost() {}

    /**
     * Tells whether a player who does not own this actor may have it, on top of its {@code @Networked} interest. The server
     * asks for each snapshot. Writes are undone.
     */
    protected boolean isVisibleTo(Player player) {
        return true;
    }

    /**
     * Tells whether to keep this actor's changes from clients for now. The server asks when it has changed; the change
     * that makes it dormant is sent, and all that it missed is sent when it wakes. Writes are undone.
     */
    protected boolean isDormant() {
        return false;
    }

    @Override
    public final Actor actor() {
        return this;
    }

    @Override
    public final World world() {
        return entry.kernel().world;
    }

    /** Returns a number that is this actor's alone, and the same on every peer. */
    public final long id() {
        return entry.id;
    }

    @Override
    public final Transform transform() {
        return transform;
    }

    /** Returns this actor's own random stream. It is state, so a predicting client draws what the server does. */
    public final RandomStream random() {
        if (random == null) {
            random = new RandomStream(() -> {
                entry.touch();
                return Hashing.mix(entry.randomState += Hashing.GOLDEN_GAMMA);
            });
        }
        return random;
    }

    /** Tells whether this is the real actor (offline, on a host or on a server) and not a client's copy. */
    public final boolean hasAuthority() {
        return world().hasAuthority();
    }

    /** Returns the player who owns this actor, or null. A new actor has the owner of the one that spawned it. */
    public final @Nullable Player owner() {
        return (Player) entry.kernel().context.reach(entry.ownerId);
    }

    /** Gives this actor to a player, or to nobody. Server only: on a client it does nothing. */
    public final void setOwner(@Nullable Player player) {
        if (hasAuthority()) {
            entry.touch();
            entry.ownerId = player == null ? 0 : player.id();
        }
    }

    /** Tells whether the person playing in this process owns this actor. It differs by peer, so it is for views. */
    public final boolean isLocallyOwned() {
        return entry.ownerId != 0 && entry.ownerId == entry.kernel().players.localId();
    }

    /** Stops or resumes the ticks of this actor and its components, from the next tick at the latest. */
    public final void setTicking(boolean ticking) {
        entry.touch();
        entry.ticking = ticking;
        entry.refresh();
    }

    /** Tells whether this actor has been spawned, and not despawned. */
    public final boolean isAlive() {
        return entry.isAlive();
    }

    /**
     * Ends this actor and its children. References to them go empty at once, and {@link #endPlay} runs at the end of the
     * tick. A second call does nothing, as does one on a client that does not predict the actor.
     */
    public final void despawn() {
        entry.kernel().lifecycle.despawn(entry);
    }

    /**
     * Sends a record to the {@link dev.madang.state.Rpc} method of this actor, or of a component, that takes it. That
     * method's {@link dev.madang.state.Route} says who may send it and where it runs.
     *
     * @throws IllegalArgumentException if no such method takes the record's class
     */
    public final void send(Record message) {
        entry.kernel().messenger.send(entry, message);
    }

    /**
     * Attaches a new component, and returns it. Add those that the actor always has while constructing it, where a
     * final field may hold them. One that is added to a living actor begins at once.
     *
     * @throws IllegalStateException if the component has been added before, to any actor
     */
    public final <C extends Component> C add(C component) {
        ComponentEntry added = ((Component) component).entry;
        if (added.hasActor()) {
            throw new IllegalStateException(component + " has already been added; create a new one");
        }
        entry.attach(added);
        if (isAlive()) {
            entry.kernel().lifecycle.begin(added);
        }
        return component;
    }

    /**
     * Swaps a behaviour: removes every component of a class or interface, and adds another. Which one the actor has is
     * state, like any component.
     */
    public final <C extends Component> C replace(Class<? super C> kind, C replacement) {
        for (Component component : entry.componentObjects()) {
            if (kind.isInstance(component)) {
                component.remove();
            }
        }
        return add(replacement);
    }

    /**
     * Takes this actor alone back through its own past, while the world goes on. It happens at the end of this tick, and
     * counts from the start of it, so calling it on every tick with {@code deltaTime()} plays the actor backwards. Its
     * timers have as long left as they had then, and it keeps its owner. It stops at its spawn or the end of history.
     * Server only: on a client it does nothing.
     *
     * @throws IllegalStateException if the rules keep no history
     */
    public final void rewind(float seconds) {
        entry.kernel().rewinder.requestActor(entry, entry.kernel().context.ticksIn(seconds));
    }

    /**
     * Returns the first component of a class or interface, enabled or not. Use {@link #find} where there may be none.
     *
     * @throws IllegalStateException if there is none
     */
    public final <C> C component(Class<C> type) {
        C found = find(type);
        if (found == null) {
            throw new IllegalStateException(
                    this + " has no " + type.getSimpleName() + "; add one, or use find where it may be missing");
        }
        return found;
    }

    /** Returns the first component of a class or interface, enabled or not, or null. */
    public final <C> @Nullable C find(Class<C> type) {
        for (Component component : entry.componentObjects()) {
            if (type.isInstance(component)) {
                entry.touch();
                return type.cast(component);
            }
        }
        return null;
    }

    /** Returns every component of a class or interface, in the order that they were added, with server-only ones last. */
    public final <C> List<C> components(Class<C> type) {
        entry.touch();
        List<C> found = new ArrayList<>();
        for (Component component : entry.componentObjects()) {
            if (type.isInstance(component)) {
                found.add(type.cast(component));
            }
        }
        return found;
    }

    @Override
    public String toString() {
        return ActorIds.describe(getClass().getSimpleName(), entry.id);
    }

    @Override
    final Part part() {
        return entry;
    }
}
