package dev.madang.world;

import dev.madang.internal.engine.TimeState;
import dev.madang.internal.math.Hashing;
import dev.madang.internal.registry.Catalog;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All the actors of one game, and its time. The server and each client have their own. */
public final class World {
    final Catalog catalog;
    final ActorIndex actors = new ActorIndex();
    final Recorder recorder;
    final Lifecycle lifecycle;
    final Players players;
    final Messenger messenger;
    final ChangeNotifier notifier;
    final Globals globals = new Globals();
    final Warnings warnings = new Warnings();
    final History history = new History();
    final Restorer restorer = new Restorer(this);
    final Interpolator picture = new Interpolator(this);
    final ShownTime shown = new ShownTime(this);
    final Stepper stepper = new Stepper(this);
    final Sequencer sequencer = new Sequencer(this);
    final Events events = new Events(this);
    final Pools pools = new Pools(this);
    final Rewinder rewinder = new Rewinder(this);
    final Journal journal = new Journal(this);
    final Subsystems subsystems = new Subsystems(this);
    final Cosmetics cosmetics = new Cosmetics(this);
    final DebugLines debug = new DebugLines(this);
    final Levels levels = new Levels(this);
    final Faults faults = new Faults(this);
    final DeferredTasks tasks;

    Phase phase = Phase.IDLE;
    boolean resimulating;
    /** A request to whoever steps the world. It is not state, so no rewind or load takes it back. */
    boolean ended;
    /** Counts steps, re-simulated ones too. It is not state. */
    long steps;
    /** The slot of the actor whose code is running, or -1. An int is cheaper to store per actor than a reference. */
    int runningSlot = -1;

    private final boolean authority;
    private final int tickRate;
    private final float deltaTime;
    private final RandomStream secretRandom =
            new RandomStream(() -> Hashing.sipHash(globals.seed, 0, globals.secretDraws++));

    World(Simulation simulation, Catalog catalog, int tickRate, boolean authority) {
        if (tickRate < 1 || tickRate > 1000) {
            throw new IllegalArgumentException("The tick rate must be from 1 to 1,000, but is " + tickRate);
        }
        this.catalog = catalog;
        this.tickRate = tickRate;
        this.authority = authority;
        deltaTime = 1f / tickRate;
        recorder = new Recorder(this);
        lifecycle = new Lifecycle(this);
        players = new Players(this);
        messenger = new Messenger(this);
        notifier = new ChangeNotifier(this);
        tasks = new DeferredTasks(this, simulation);
    }

    /** Returns the number of the tick that is running or ran last; the first is 1. A client is ahead of the server. */
    public long tick() {
        return globals.tick;
    }

    /** Returns the ticks in a second of game time. */
    public int tickRate() {
        return tickRate;
    }

    /** Returns the length of a tick in seconds. The time scale does not change it. */
    public float deltaTime() {
        return deltaTime;
    }

    /** Returns the seconds of game time since the start. */
    public double time() {
        return (double) globals.tick / tickRate;
    }

    /** Returns the tick at which an actor is seen: between two in a view, and in the past if a client interpolates it. */
    public double shownTick(Actor actor) {
        return shown.of(actor);
    }

    /** Returns a timer that is over after some seconds, to the nearest tick and at least one if they are positive. */
    public Timer timer(float seconds) {
        return Timer.endingAt(tick() + ticksIn(seconds));
    }

    /**
     * Takes the whole world back, its tick too, and play goes on from there. It happens at the end of this tick, and
     * counts from the start of it, so calling it on every tick with {@code deltaTime()} plays time backwards. It stops at
     * the end of history. Players who joined or left since stay so. Server only: a client's call is ignored.
     */
    public void rewind(float seconds) {
        rewinder.requestWorld(ticksIn(seconds));
    }

    /**
     * Runs a query with each actor that has a {@link Trail} where a player saw it when giving this tick's input, half a
     * second ago at most, and then puts them back. Act on what it returns, since a move made inside is lost. For a player
     * in this process, and on a client, the world is already as seen.
     */
    public <T> T asSeenBy(@Nullable Player player, Supplier<T> query) {
        boolean late = authority && player != null && player.remote && player.viewDelay > 0;
        return late && player != null
                ? subsystems.get(Trail.Trails.class, Trail.Trails::new).asSeenBy(player, query)
                : query.get();
    }

    /**
     * Before the next step, despawns every actor but the players, starts other rules (or the same anew) and calls their
     * {@code onJoin} for each player. Nobody is disconnected. The rules must have this tick rate and class of player.
     * Server only: a client's call is ignored.
     */
    public <R extends GameRules<?>> void changeLevel(Class<R> rules, Consumer<? super R> setup) {
        if (authority) {
            levels.request(rules, setup);
        }
    }

    /**
     * Ends the match after this tick, and pauses the world. Clients get the last state and messages, and are then told.
     * Each process exits with status 0, or goes back to its host-or-join screen, so show the result first. Server only:
     * a client's call is ignored.
     */
    public void endMatch() {
        setPaused(true);
        ended |= authority && !resimulating;
    }

    /** Returns how many seconds of history there are to rewind. It is not state, so it is for views. 0 on a client. */
    public float rewindableSeconds() {
        return (tick() - history.oldestTick(tick())) * deltaTime;
    }

    /**
     * Runs a task before the next step, outside the simulation, where it may capture, save or restore the world. Rules
     * and views may both ask. Server only: a client's call is ignored.
     */
    public void betweenSteps(Consumer<Simulation> task) {
        if (authority && !resimulating) {
            tasks.add(task);
        }
    }

    /**
     * Gives an event to each {@code @Subscribe} method that takes it, oldest actor first, before returning. It is not
     * sent anywhere: on a client, only predicted actors hear it.
     */
    public void publish(Record event) {
        events.publish(event);
    }

    /** Tells whether this is the real world (offline, on a host or on a server) and not a client's copy. */
    public boolean hasAuthority() {
        return authority;
    }

    public boolean isPaused() {
        return globals.paused;
    }

    /** Stops or resumes ticks for everyone. Joins, leaves and messages go on. Server only: a client's call is ignored. */
    public void setPaused(boolean paused) {
        if (authority) {
            globals.paused = paused;
        }
    }

    public float timeScale() {
        return globals.timeScale;
    }

    /**
     * Runs ticks faster or slower for everyone, from 0.05 to 20 times real time. Each tick stays the same, and so does
     * the game's outcome. Server only: a client's call is ignored.
     */
    public void setTimeScale(float scale) {
        if (!(scale >= TimeState.SLOWEST && scale <= TimeState.FASTEST)) {
            throw new IllegalArgumentException(
                    "The time scale must be from 0.05 to 20, but is " + scale + "; to stop time, use setPaused");
        }
        if (authority) {
            globals.timeScale = scale;
        }
    }

    /** Returns a random stream that no client can predict or learn, for loot and the like. Server only. */
    public RandomStream secretRandom() {
        if (!authority) {
            throw new IllegalStateException("The secret stream stays on the server; check hasAuthority() first");
        }
        return secretRandom;
    }

    /**
     * Creates an actor at the origin and runs its {@code beginPlay}. It is safe in the middle of a tick, and the actor
     * first ticks on the next. On a client the spawn is undone at the end of the tick, unless a predicted actor spawns a
     * {@code @Predicted} class, or the class is {@code @ClientLocal}.
     */
    public <T extends Actor> T spawn(Class<T> type) {
        return spawn(type, actor -> {});
    }

    /** Spawns with the world position and rotation of a transform. */
    public <T extends Actor> T spawn(Class<T> type, Transform at) {
        return spawn(type, actor -> actor.transform().placeAt(at));
    }

    /** Spawns, and lets {@code setup} set fields before {@code beginPlay} runs. */
    public <T extends Actor> T spawn(Class<T> type, Consumer<? super T> setup) {
        if (Service.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(type.getSimpleName() + " is a service; get it with world.service");
        }
        return lifecycle.spawn(type, null, setup);
    }

    /** Spawns an actor with a prefab's settings, from its pool if it has one. */
    public <T extends Actor> T spawn(Prefab<T> prefab) {
        return spawn(prefab, actor -> {});
    }

    public <T extends Actor> T spawn(Prefab<T> prefab, Transform at) {
        return spawn(prefab, actor -> actor.transform().placeAt(at));
    }

    /** Spawns from a prefab, and runs {@code setup} after the prefab's own. */
    public <T extends Actor> T spawn(Prefab<T> prefab, Consumer<? super T> setup) {
        catalog.requireKnown(prefab);
        pools.makeRoom(prefab);
        return lifecycle.spawn(prefab.type, prefab, setup);
    }

    /** Tells whether a prefab can be spawned now, which it can unless its pool is used up and refuses. */
    public boolean canSpawn(Prefab<?> prefab) {
        return prefab.whenEmpty != Prefab.WhenEmpty.REFUSE || !pools.isFull(prefab);
    }

    /** Returns the prefab with a name, as a level file would give it, and lists the known ones if there is none. */
    public Prefab<?> prefab(String name) {
        return catalog.definition(Prefab.class, name);
    }

    /** Returns the world's one service of a class, and spawns it if this is its first use. */
    public <S extends Service> S service(Class<S> type) {
        S service = first(type);
        return service != null ? service : lifecycle.spawn(type, null, fresh -> ((Actor) fresh).ownerId = 0);
    }

    /** Returns the living actors of a class or interface, oldest first. Later spawns and despawns leave it as it is. */
    public <T> List<T> all(Class<T> type) {
        return actors.ofType(type).reachAll(this, type);
    }

    /** Returns the oldest living actor of a class or interface, or null. */
    public <T> @Nullable T first(Class<T> type) {
        ActorList list = actors.ofType(type);
        for (int i = 0; i < list.size(); i++) {
            Actor actor = reach(list.get(i));
            if (actor != null) {
                return type.cast(actor);
            }
        }
        return null;
    }

    /** Returns the game's rules, as their own class. */
    public <R extends GameRules<?>> R rules(Class<R> type) {
        R rules = first(type);
        if (rules == null) {
            throw new IllegalStateException("This world's rules are not a " + type.getSimpleName()
                    + (authority ? "" : ", or have not reached this client"));
        }
        return rules;
    }

    /** Returns the person playing in this process, or null. It differs by peer, so it is for views. */
    public @Nullable Player localPlayer() {
        return (Player) reach(actors.find(players.localId()));
    }

    /** Returns the {@link #localPlayer}, and then whoever shares this machine with them. It is for views too. */
    public List<Player> localPlayers() {
        return players.local();
    }

    /** Returns the lines that any code may add, to show what it is doing. They are not state. */
    public DebugLines debug() {
        return debug;
    }

    /** Hands an actor to game code, which may then write to it; null if that code must not see it. */
    @Nullable
    Actor reach(@Nullable Actor actor) {
        if (actor == null || !actor.isAlive() || (actor.clientLocal && phase.simulates())) {
            return null;
        }
        actor.touch();
        return actor;
    }

    /** Tells whether this process simulates an actor, so that writes to it last. */
    boolean simulates(Actor actor) {
        return authority || actor.predictedHere || actor.clientLocal;
    }

    /** Tells whether this process runs the hooks of an actor or component. */
    boolean runs(WorldObject part) {
        Actor actor = part.actor();
        return authority
                || actor.clientLocal
                || (actor.predictedHere && part.stateClass().isPredicted());
    }

    long ticksIn(float seconds) {
        if (!(seconds >= 0 && seconds < 1e12f)) {
            throw new IllegalArgumentException("A time must be finite and from 0, not " + seconds + " seconds");
        }
        return Math.max(seconds > 0 ? 1 : 0, Math.round((double) seconds * tickRate));
    }

    /** Recomputes which of an actor's parts tick here, listen for events, or have a change callback. */
    void refresh(Actor actor) {
        actor.runsTick = actor.stateClass().ticks() && runs(actor);
        boolean listens = !actor.stateClass().subscriptions().isEmpty();
        actor.notifies = actor.stateClass().notifies();
        boolean anyTicks = actor.runsTick;
        for (Component component : actor.components) {
            if (component.stateClass == null) {
                component.stateClass = catalog.add(component.getClass());
            }
            component.runsTick = component.stateClass.ticks() && runs(component);
            listens |= !component.stateClass.subscriptions().isEmpty();
            anyTicks |= component.runsTick;
            actor.notifies |= component.stateClass.notifies();
        }
        for (int i = 0; i < actor.runs.size(); i++) {
            listens |= !actor.runs.get(i).sequence.events.isEmpty();
        }
        actors.setAttention(actor, !actor.runs.isEmpty(), listens);
        if (actor.notifies) {
            recorder.captureEveryStep();
        }
        subsystems.refresh(actor);
        boolean wasListed = actor.inTickList;
        actors.setTicking(actor, anyTicks && actor.ticking);
        if (wasListed && !actor.inTickList) {
            actor.touch();
        }
    }

    /** Runs game code as part of the simulation. Outside a step, what it despawns is gone when it returns. */
    void simulate(@Nullable Actor running, Runnable code) {
        simulate(running, code, Runnable::run);
    }

    /** Takes the code's argument apart from it, so that a hot caller need not allocate a lambda. */
    <T> void simulate(@Nullable Actor running, T argument, Consumer<T> code) {
        Phase outerPhase = phase;
        int outerSlot = runningSlot;
        phase = outerPhase == Phase.IDLE ? Phase.EVENT : outerPhase;
        runningSlot = running == null ? -1 : running.slot;
        try {
            if (running != null) {
                running.touch();
            }
            code.accept(argument);
            if (outerPhase == Phase.IDLE) {
                lifecycle.endDying();
            }
        } finally {
            phase = outerPhase;
            runningSlot = outerSlot;
        }
    }
}
