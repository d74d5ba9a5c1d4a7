package dev.madang.world;

import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.math.Hashing;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.Records;
import dev.madang.state.Networked;
import dev.madang.state.ServerOnly;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A thing in the world. Extend it, and create one with {@link World#spawn}.
 *
 * <p>Every field that is not {@code static} or {@code transient} is state, which the engine captures and restores. The
 * constructor takes no parameters, and only sets defaults and adds components: it runs on every peer, and again for a
 * restore. Keep other actors as a {@link Ref}, since a direct reference is good for one tick.
 */
@Networked
public abstract non-sealed class Actor extends WorldObject {
    enum Life {
        NEW,
        ALIVE,
        DYING,
        GONE
    }

    private static final Component[] NO_COMPONENTS = {};
    private static final int SERVER_ONLY_KEYS = 1 << 30;

    // What the world reads on every tick.
    Life life = Life.NEW;

    @Nullable
    World world;

    int slot = -1;
    boolean inTickList;
    /** Whether it has had a subsystem or a child, which a move concerns. */
    boolean movesMatter;

    final Transform transform = new Transform(this);
    /** Sorted by key, and replaced on change, so that a loop over it is safe. */
    Component[] components = NO_COMPONENTS;

    // State.
    long id;
    long birthTick;
    long ownerId;
    long randomState;
    boolean ticking = true;

    @Nullable
    Prefab<?> prefab;
    /** Replaced on change, so that a loop over it is safe. */
    List<SequenceRun> runs = List.of();

    List<Events.Mute> muted = List.of();

    // Bookkeeping.
    /** The components that the constructor added. Final fields may hold them, so a restore reuses these objects. */
    Component[] builtIn = NO_COMPONENTS;

    int[] record = Records.NONE;
    /** Where the engine's own fields end in the record; 0 if any but the position may have changed since. */
    int headerEnd;

    int[] notifiedRecord = Records.NONE;
    /** The array that held a pooled object's record in its last life. */
    int[] spareRecord = Records.NONE;

    int rosters;
    Subsystem[] subsystems = Subsystems.NONE;
    /** Set from the spawn until the setup has run, while components wait to begin. */
    @Nullable
    Consumer<?> pendingSetup;

    /** Spawned where the spawn will be undone. */
    boolean provisional;

    boolean touched;
    boolean borrowed;
    boolean notifies;
    boolean awaitsNotice;
    boolean notifiedOwned;
    boolean clientLocal;
    boolean predictedHere;
    long lastSpawnStep = -1;
    int spawnsInStep;

    private @Nullable RandomStream random;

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
        if (world == null) {
            throw new IllegalStateException(getClass().getSimpleName()
                    + " is not in a world yet; create it with world.spawn, and move this call to beginPlay");
        }
        return world;
    }

    /** Returns a number that is this actor's alone, and the same on every peer. */
    public final long id() {
        return id;
    }

    @Override
    public final Transform transform() {
        return transform;
    }

    /** Returns this actor's own random stream. It is state, so a predicting client draws what the server does. */
    public final RandomStream random() {
        if (random == null) {
            random = new RandomStream(() -> {
                touch();
                return Hashing.mix(randomState += Hashing.GOLDEN_GAMMA);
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
        return (Player) world().reach(world().actors.find(ownerId));
    }

    /** Gives this actor to a player, or to nobody. Server only: on a client it does nothing. */
    public final void setOwner(@Nullable Player player) {
        if (hasAuthority()) {
            touch();
            ownerId = player == null ? 0 : player.id();
        }
    }

    /** Tells whether the person playing in this process owns this actor. It differs by peer, so it is for views. */
    public final boolean isLocallyOwned() {
        return ownerId != 0 && ownerId == world().players.localId();
    }

    /** Stops or resumes the ticks of this actor and its components, from the next tick at the latest. */
    public final void setTicking(boolean ticking) {
        touch();
        this.ticking = ticking;
        refresh();
    }

    /** Tells whether this actor has been spawned, and not despawned. */
    public final boolean isAlive() {
        return life == Life.ALIVE;
    }

    /**
     * Ends this actor and its children. References to them go empty at once, and {@link #endPlay} runs at the end of the
     * tick. A second call does nothing, as does one on a client that does not predict the actor.
     */
    public final void despawn() {
        world().lifecycle.despawn(this);
    }

    /** Sends a record to the {@link dev.madang.state.Rpc} method of this actor, or of a component, that takes it. */
    public final void send(Record message) {
        world().messenger.send(this, message);
    }

    /** Attaches a new component, and returns it. A final field may hold one that is added while constructing. */
    public final <C extends Component> C add(C component) {
        Component added = component;
        if (added.actor != null) {
            throw new IllegalStateException(component + " has already been added; create a new one");
        }
        attach(added);
        if (isAlive()) {
            world().lifecycle.begin(added);
        }
        return component;
    }

    /**
     * Swaps a behaviour: removes every component of a class or interface, and adds another. Which one the actor has is
     * state, like any component.
     */
    public final <C extends Component> C replace(Class<? super C> kind, C replacement) {
        for (Component component : components) {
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
     */
    public final void rewind(float seconds) {
        world().rewinder.requestActor(this, world().ticksIn(seconds));
    }

    /** Returns the first component of a class or interface, enabled or not, and throws if there is none. */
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
        for (Component component : components) {
            if (type.isInstance(component)) {
                touch();
                return type.cast(component);
            }
        }
        return null;
    }

    /** Returns every component of a class or interface, in the order that they were added, with server-only ones last. */
    public final <C> List<C> components(Class<C> type) {
        touch();
        List<C> found = new ArrayList<>();
        for (Component component : components) {
            if (type.isInstance(component)) {
                found.add(type.cast(component));
            }
        }
        return found;
    }

    @Override
    public String toString() {
        return ActorIds.describe(getClass().getSimpleName(), id);
    }

    /** Marks this actor as possibly changed. Call it before the write. */
    final void touch() {
        mark();
        headerEnd = 0;
    }

    private void mark() {
        World current = world;
        if (current != null && (current.phase == Phase.PRESENTING || !(inTickList || touched))) {
            current.recorder.touch(this);
        }
    }

    /** Marks this actor before a write to its transform. */
    final void touchTransform() {
        touchPosition();
        headerEnd = 0;
    }

    final void touchPosition() {
        mark();
        if (movesMatter && slot >= 0) {
            world().subsystems.moved(this);
        }
    }

    /** Recomputes what the world derives from this actor's components, owner and ticking. */
    final void refresh() {
        if (life == Life.ALIVE) {
            world().refresh(this);
        }
    }

    final void attach(Component component) {
        touch();
        component.actor = this;
        component.key = nextKey(component.getClass().isAnnotationPresent(ServerOnly.class));
        component.attached = true;
        components = Arrays.copyOf(components, components.length + 1);
        components[components.length - 1] = component;
        Arrays.sort(components, Comparator.comparingInt(each -> each.key));
        refresh();
    }

    /** Server-only components count apart, so that they do not shift the keys which a client predicts. */
    private int nextKey(boolean serverOnly) {
        int last = serverOnly ? SERVER_ONLY_KEYS : 0;
        for (Component[] group : List.of(builtIn, components)) {
            for (Component component : group) {
                last = component.key > SERVER_ONLY_KEYS == serverOnly ? Math.max(last, component.key) : last;
            }
        }
        return last + 1;
    }

    /** Returns this actor given 0, or the component with a key. */
    final @Nullable WorldObject part(int partKey) {
        for (Component component : components) {
            if (component.key == partKey) {
                return component;
            }
        }
        return partKey == 0 ? this : null;
    }

    /** Takes the engine's own fields back to those of an actor that has only been constructed. */
    final void forgetLife(Actor pristine) {
        transform.copyFrom(pristine.transform);
        ticking = pristine.ticking;
        prefab = null;
        runs = List.of();
        muted = List.of();
        notifiedRecord = Records.NONE;
        notifiedOwned = false;
        lastSpawnStep = -1;
        components = builtIn;
        for (int i = 0; i < builtIn.length; i++) {
            builtIn[i].attached = true;
            builtIn[i].setEnabled(pristine.builtIn[i].isEnabled());
        }
    }
}
