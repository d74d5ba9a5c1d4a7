package dev.madang.internal.actors;

import dev.madang.internal.capture.ReadOnlyScope;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.kernel.Faults;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.HookBridge;
import dev.madang.internal.kernel.Phase;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.kernel.Subsystems;
import dev.madang.internal.math.Hashing;
import dev.madang.internal.messages.Cosmetics;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.seating.Players;
import dev.madang.internal.sequence.Sequencer;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Prefab;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings actors into a world and takes them out. */
public final class Lifecycle {
    private static final long ACTOR_SEED_KEY = 1;
    private static final HookBridge HOOKS = HookBridge.INSTANCE;

    private final Catalog catalog;
    private final StepContext context;
    private final Globals globals;
    private final ActorIndex actors;
    private final ActorFactory factory;
    private final Pools pools;
    private final Recorder recorder;
    private final ReadOnlyScope readOnly;
    private final Subsystems subsystems;
    private final Faults faults;
    private final Cosmetics cosmetics;
    private final Players players;
    private final Sequencer sequencer;
    private final SpawnPrediction prediction;
    private final List<ActorEntry> dying = new ArrayList<>();

    private long lastLocalId;

    public Lifecycle(
            Catalog catalog,
            StepContext context,
            Globals globals,
            ActorIndex actors,
            ActorFactory factory,
            Pools pools,
            Recorder recorder,
            ReadOnlyScope readOnly,
            Subsystems subsystems,
            Faults faults,
            Cosmetics cosmetics,
            Players players,
            Sequencer sequencer) {
        this.sequencer = sequencer;

        this.catalog = catalog;
        this.context = context;
        this.globals = globals;
        this.actors = actors;
        this.factory = factory;
        this.pools = pools;
        this.recorder = recorder;
        this.readOnly = readOnly;
        this.subsystems = subsystems;
        this.faults = faults;
        this.cosmetics = cosmetics;
        this.players = players;
        prediction = new SpawnPrediction(context, actors);
    }

    public <T extends Actor> T spawn(Class<T> type, @Nullable Prefab<T> prefab, Consumer<? super T> setup) {
        StateClass stateClass = catalog.add(type);
        ActorEntry spawner = context.running();
        boolean predictable = spawner != null && prediction.isPredictable(stateClass, spawner);
        Recipient recipient =
                predictable && spawner != null ? prediction.recipientOf(stateClass, spawner) : Recipient.OBSERVER;
        boolean lasts = !context.isPresenting() && (context.hasAuthority() || recipient.predicts());

        long id;
        long randomState;
        if (stateClass.isClientLocal() || !lasts) {
            id = ActorIds.local(++lastLocalId);
            randomState = id;
        } else if (predictable && spawner != null) {
            id = prediction.nextId(spawner, globals.tick);
            randomState = Hashing.mix(spawner.randomState ^ id);
        } else {
            id = ++globals.lastId;
            randomState = Hashing.sipHash(globals.seed, ACTOR_SEED_KEY, id);
        }

        ActorEntry actor = factory.create(stateClass, id, PrefabSpec.isPooled(prefab) ? pools : null);
        actor.prefab = prefab;
        actor.birthTick = globals.tick;
        actor.randomState = randomState;
        actor.ownerId = spawner == null ? 0 : spawner.ownerId;
        actors.setPredictedAs(actor, recipient);
        enter(actor);
        readOnly.spawned(actor);
        if (actor.clientLocal) {
            cosmetics.spawned(actor.actor);
        }
        actor.pendingSetup = setup;
        actor.provisional = !lasts && !actor.clientLocal;
        try {
            requireMarkedFields(actor);
            context.simulate(actor, actor, Lifecycle::beginPlay);
        } catch (RuntimeException | StackOverflowError e) {
            // The match may go on, and must not do so with half an actor.
            discardWithChildren(actor);
            throw e;
        }
        if (actor.clientLocal && context.isResimulating()) {
            // The first simulation of this tick has made it already.
            despawn(actor);
        }
        return type.cast(actor.actor);
    }

    /** Recomputes which of an actor's parts tick here, listen for events, or have a change callback. */
    void refresh(ActorEntry actor) {
        actor.runsTick = actor.stateClass().ticks() && context.runs(actor);
        boolean listens = !actor.stateClass().subscriptions().isEmpty();
        actor.hasChangeCallbacks = actor.stateClass().notifies();
        boolean anyTicks = actor.runsTick;
        actor.keepsReferences = !actor.stateClass().keptReferences().isEmpty();
        for (ComponentEntry component : actor.components) {
            if (component.stateClass == null) {
                component.stateClass = catalog.add(component.component.getClass());
            }
            component.runsTick = component.stateClass.ticks() && context.runs(component);
            listens |= !component.stateClass.subscriptions().isEmpty();
            anyTicks |= component.runsTick;
            actor.keepsReferences |= !component.stateClass.keptReferences().isEmpty();
            actor.hasChangeCallbacks |= component.stateClass.notifies();
        }
        for (int i = 0; i < actor.runs.size(); i++) {
            listens |= actor.runs.get(i).waitsForEvents();
        }
        actors.setAttention(actor, !actor.runs.isEmpty(), listens);
        if (actor.hasChangeCallbacks) {
            recorder.captureEveryStep();
        }
        subsystems.refresh(actor);
        boolean wasListed = actor.inTickList;
        actors.setTicking(actor, anyTicks && actor.ticking);
        if (wasListed && !actor.inTickList) {
            actor.touch();
        }
    }

    /** Returns the actors that have been despawned, and have not ended yet. */
    public List<ActorEntry> dying() {
        return List.copyOf(dying);
    }

    public void enter(ActorEntry actor) {
        actors.add(actor);
        actor.life = Life.ALIVE;
        refresh(actor);
        if (!context.hasAuthority() && ActorIndex.predictsWholeWorld(actor)) {
            // Those that reached this client before the rules did have more to run now.
            actors.all().toList().forEach(ActorEntry::refresh);
        }
    }

    /** Begins a component that was added to a living actor, unless the actor's own beginning is about to. */
    public void begin(ComponentEntry component) {
        prediction.requireMarkedFields(component.actor());
        if (component.actor().pendingSetup == null && hasHooks(component)) {
            context.simulate(component.actor(), component.component, HOOKS::beginPlay);
        }
    }

    /** Takes a component off its actor, with its sequences, and ends it if it had begun. */
    public void remove(ComponentEntry component) {
        ActorEntry from = component.actor();
        from.touch();
        component.attached = false;
        sequencer.cancelAll(component);
        from.muted =
                from.muted.stream().filter(mute -> mute.part() != component.key).toList();
        from.setComponents(Arrays.stream(from.components)
                .filter(other -> other != component)
                .toArray(ComponentEntry[]::new));
        from.refresh();
        if (from.life != Life.NEW && from.pendingSetup == null && hasHooks(component)) {
            context.simulate(component.actor(), component.component, HOOKS::endPlay);
        }
    }

    public void despawn(ActorEntry actor) {
        boolean allowed = actor.clientLocal || (!context.isPresenting() && context.simulates(actor));
        if (!actor.isAlive() || !allowed) {
            return;
        }
        if (actor.actor instanceof GameRules) {
            throw new IllegalStateException(actor + " is the world's rules, which last as long as the world does");
        }
        if (context.phase() == Phase.IDLE) {
            context.simulate(null, actor.actor, Actor::despawn);
            return;
        }
        if (actor.actor instanceof Player player && !actor.leaving && context.hasAuthority()) {
            actor.leaving = true;
            GameRules<?> rules = player.world().rules(GameRules.class);
            actor.touch();
            faults.leave(rules, player);
            despawn(actor);
            return;
        }
        actor.life = Life.DYING;
        dying.add(actor);
        subsystems.moved(actor);
        if (actor.actor instanceof Player player) {
            Pawn<?> possessed = player.pawn();
            if (possessed != null) {
                possessed.despawn();
            }
            players.despawned(player);
        }
        ActorList children = actors.childrenOf(actor);
        for (int i = 0; i < children.size(); i++) {
            despawn(children.get(i));
        }
    }

    /** Runs the end hooks of despawned actors, and of any that those hooks despawn, and then removes them. */
    public void endDying() {
        int outerSlot = context.runningSlot();
        for (int i = 0; i < dying.size(); i++) {
            ActorEntry actor = dying.get(i);
            context.setRunningSlot(actor.slot);
            try {
                endPlay(actor);
            } catch (RuntimeException | StackOverflowError e) {
                if (!faults.contain(actor, e)) {
                    throw e;
                }
            }
        }
        context.setRunningSlot(outerSlot);
        for (int i = 0; i < dying.size(); i++) {
            leave(dying.get(i));
            if (!cosmetics.mayRunLateOn(dying.get(i))) {
                pools.release(dying.get(i));
            }
        }
        dying.clear();
    }

    /** Removes an actor without running its hooks, as a restore or the server's word does. */
    public void discard(ActorEntry actor) {
        dying.remove(actor);
        leave(actor);
        if (context.isResimulating()) {
            factory.keepForReplay(actor);
        } else {
            discardLocalChildren(actor);
        }
    }

    /** Lets go of the actors that a replay did not spawn again. */
    public void forgetRolledBack() {
        factory.forgetRolledBack(this::discardLocalChildren);
    }

    private void discardWithChildren(ActorEntry actor) {
        actors.childrenOf(actor).toList().forEach(this::discardWithChildren);
        if (actor.slot >= 0) {
            discard(actor);
        }
    }

    private void discardLocalChildren(ActorEntry parent) {
        actors.childrenOf(parent).toList().stream()
                .filter(child -> child.clientLocal)
                .forEach(this::discard);
    }

    private void leave(ActorEntry actor) {
        for (Subsystem subsystem : actor.subsystems) {
            subsystem.removed(actor.actor);
        }
        recorder.removed(actor);
        actors.remove(actor);
        actor.life = Life.GONE;
    }

    @SuppressWarnings("unchecked") // Both setups are for the actor's own class.
    private static void beginPlay(ActorEntry actor) {
        if (actor.prefab != null) {
            ((Consumer<Actor>) PrefabSpec.of(actor.prefab).setup()).accept(actor.actor);
        }
        ((Consumer<Actor>) Objects.requireNonNull(actor.pendingSetup)).accept(actor.actor);
        actor.pendingSetup = null;
        for (ComponentEntry component : actor.components) {
            if (component.attached && hasHooks(component)) {
                HOOKS.beginPlay(component.component);
            }
        }
        if (!actor.provisional) {
            HOOKS.beginPlay(actor.actor);
        }
    }

    private static void endPlay(ActorEntry actor) {
        HOOKS.endPlay(actor.actor);
        ComponentEntry[] components = actor.components;
        for (int c = components.length - 1; c >= 0; c--) {
            if (components[c].attached) {
                components[c].attached = false;
                if (hasHooks(components[c])) {
                    HOOKS.endPlay(components[c].component);
                }
            }
        }
    }

    /** Hooks that were written for the server alone must not run on a client, nor for a spawn that will be undone. */
    private static boolean hasHooks(ComponentEntry component) {
        return !component.actor().provisional
                && (component.component.world().hasAuthority()
                        || !component.stateClass().isServerOnly());
    }

    /** New rules are checked with the players that they take over. */
    private void requireMarkedFields(ActorEntry spawned) {
        if (ActorIndex.predictsWholeWorld(spawned)) {
            actors.all().toList().forEach(prediction::requireMarkedFields);
        } else {
            prediction.requireMarkedFields(spawned);
        }
    }
}
