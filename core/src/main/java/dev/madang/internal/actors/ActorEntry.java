package dev.madang.internal.actors;

import dev.madang.internal.codec.FieldAccess;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.kernel.Subsystems;
import dev.madang.internal.kernel.WorldBridge;
import dev.madang.internal.messages.Events;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.sequence.SequenceRun;
import dev.madang.state.ServerOnly;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Prefab;
import dev.madang.world.WorldObject;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The engine's side of an {@link Actor}: the state that every actor has, and what the world's services note about it.
 * They work on entries, and hand the actor itself only to game code.
 */
public final class ActorEntry extends HotFields {
    private static final int SERVER_ONLY_KEYS = 1 << 30;

    // State, which Actor_State captures along with the transform.
    public long birthTick;
    public long ownerId;
    public long parentId;
    public int teleports;
    public long randomState;
    public boolean ticking = true;
    public @Nullable Prefab<?> prefab;
    /** Replaced on change, so that a loop over it is safe. */
    public List<SequenceRun> runs = List.of();

    public List<Events.Mute> muted = List.of();

    // Kept by Lifecycle.
    public boolean clientLocal;
    /** The components that the constructor added. Final fields may hold them, so a restore reuses these objects. */
    public ComponentEntry[] builtIn = NO_COMPONENTS;
    /** Set from the spawn until the setup has run, while components wait to begin. */
    @Nullable
    Consumer<?> pendingSetup;
    /** Spawned where the spawn will be undone. */
    boolean provisional;
    /** A player whose rules have been told that it leaves. */
    boolean leaving;

    long lastSpawnStep = -1;
    int spawnsInStep;

    // Kept by ActorIndex.

    public Subsystem[] subsystems = Subsystems.NONE;
    int rosters;

    /** What this client is to the actor, if it predicts it. */
    public Recipient predictedAs = Recipient.OBSERVER;

    // Kept by Recorder and ReadOnlyScope.
    /** The array that held a pooled object's record in its last life. */
    public int[] spareRecord = Records.NONE;

    public boolean borrowed;

    // Kept by ChangeNotifier.

    public boolean awaitsNotice;
    public boolean notifiedOwned;
    public int[] notifiedRecord = Records.NONE;

    private Component @Nullable [] componentObjects;

    public ActorEntry(Actor actor) {
        super(actor);
    }

    public static ActorEntry of(Actor actor) {
        return WorldBridge.INSTANCE.entryOf(actor);
    }

    @Override
    public Actor object() {
        return actor;
    }

    @Override
    public ActorEntry actor() {
        return this;
    }

    public Kernel kernel() {
        if (kernel == null) {
            throw new IllegalStateException(actor.getClass().getSimpleName()
                    + " is not in a world yet; create it with world.spawn, and move this call to beginPlay");
        }
        return kernel;
    }

    /** Tells whether its constructor may still be running. */
    public boolean hasNeverBeenInAWorld() {
        return kernel == null;
    }

    /** Tells whether its own class or that of a component is predicted. */
    public boolean hasPredictedPart() {
        boolean any = stateClass().isPredicted();
        for (ComponentEntry component : components) {
            any |= component.stateClass().isPredicted();
        }
        return any;
    }

    public boolean isAlive() {
        return life == Life.ALIVE;
    }

    /** Marks the actor as possibly changed. Call it before the write. */
    public void touch() {
        mark();
        headerEnd = 0;
    }

    /** Marks the actor before a write to its transform. */
    public void touchTransform() {
        mark();
        if (movesMatter && slot >= 0) {
            kernel().subsystems.moved(this);
        }
    }

    /** Marks the actors that its transient fields hold, since its code may have written to them with no look-up. */
    public void touchKeptReferences() {
        touchKeptBy(this);
        for (ComponentEntry component : components) {
            touchKeptBy(component);
        }
    }

    private void touchKeptBy(Part part) {
        List<FieldAccess> fields = part.stateClass().keptReferences();
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).get(part.object()) instanceof WorldObject kept
                    && !(Part.of(kept) instanceof ComponentEntry loose && !loose.hasActor())) {
                Part.of(kept).actor().mark();
            }
        }
    }

    /** Recomputes what the world derives from the actor's components, owner and ticking. */
    public void refresh() {
        if (isAlive()) {
            kernel().lifecycle.refresh(this);
        }
    }

    /** Changes the parent's id and nothing else. */
    public void link(long newParentId) {
        long oldParentId = parentId;
        parentId = newParentId;
        headerEnd = 0;
        if (newParentId != oldParentId && slot >= 0) {
            kernel().actors.reparent(this, oldParentId, newParentId);
        }
    }

    /** Returns the parent without touching it, or null. */
    public @Nullable ActorEntry parent() {
        return parentId == 0 ? null : kernel().actors.find(parentId);
    }

    public void attach(ComponentEntry component) {
        touch();
        component.assign(this, nextKey(component.component.getClass().isAnnotationPresent(ServerOnly.class)));
        component.attached = true;
        ComponentEntry[] more = Arrays.copyOf(components, components.length + 1);
        more[components.length] = component;
        Arrays.sort(more, Comparator.comparingInt(each -> each.key));
        setComponents(more);
        refresh();
    }

    public void setComponents(ComponentEntry[] components) {
        this.components = components;
        componentObjects = null;
    }

    /** Returns the components themselves. The array is shared, and is replaced when they change. */
    public Component[] componentObjects() {
        if (componentObjects == null) {
            componentObjects =
                    Arrays.stream(components).map(ComponentEntry::object).toArray(Component[]::new);
        }
        return componentObjects;
    }

    /** Returns this given 0, or the component with a key. */
    public @Nullable Part part(int partKey) {
        for (ComponentEntry component : components) {
            if (component.key == partKey) {
                return component;
            }
        }
        return partKey == 0 ? this : null;
    }

    /** Takes the engine's own fields back to those of an actor that has only been constructed. */
    void forgetLife(ActorEntry pristine) {
        WorldBridge.INSTANCE.copyPose(pristine.actor.transform(), actor.transform());
        link(pristine.parentId);
        teleports = pristine.teleports;
        ticking = pristine.ticking;
        prefab = null;
        runs = List.of();
        muted = List.of();
        notifiedRecord = Records.NONE;
        notifiedOwned = false;
        lastSpawnStep = -1;
        if (components != builtIn) {
            setComponents(builtIn);
        }
        for (int i = 0; i < builtIn.length; i++) {
            builtIn[i].attached = true;
            builtIn[i].component.setEnabled(pristine.builtIn[i].component.isEnabled());
        }
    }

    /** An actor that ticks is captured anyway, so in the simulation it needs no mark. */
    private void mark() {
        Kernel current = kernel;
        if (current == null) {
            return;
        }
        if (current.context.isPresenting()) {
            current.readOnly.borrow(this);
        } else if (!inTickList && !touched) {
            current.recorder.touch(this);
        }
    }

    /** Server-only components count apart, so that they do not shift the keys which a client predicts. */
    private int nextKey(boolean serverOnly) {
        int last = serverOnly ? SERVER_ONLY_KEYS : 0;
        for (ComponentEntry[] group : List.of(builtIn, components)) {
            for (ComponentEntry component : group) {
                last = component.key > SERVER_ONLY_KEYS == serverOnly ? Math.max(last, component.key) : last;
            }
        }
        return last + 1;
    }
}
