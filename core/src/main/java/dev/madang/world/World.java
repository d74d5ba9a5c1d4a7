package dev.madang.world;

import dev.madang.internal.actors.ActorList;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.kernel.Phase;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.math.Hashing;
import dev.madang.internal.registry.Catalog;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All the actors of one game, and its time. Rules reach it with {@link Actor#world}, to spawn and find actors, to set
 * timers and to publish events.
 *
 * <pre>{@code
 * if (nextRockfall.isOver(world())) {
 *     nextRockfall = world().timer(10);
 *     dropBoulder();
 * }
 * }</pre>
 *
 * <p>The server and each client have a world of their own. The server's is the real one, and {@link #hasAuthority}
 * tells them apart. Use it on the thread that steps it.
 */
public final class World {
    final Kernel kernel;
    final DebugLines debug;

    /** A request to whoever steps the world. It is not state, so no rewind or load takes it back. */
    boolean ended;

    private final StepContext context;
    private final Globals globals;
    private final RandomStream secretRandom;

    World(Catalog catalog, int tickRate, boolean authority) {
        kernel = new Kernel(this, catalog, tickRate, authority);
        context = kernel.context;
        globals = kernel.globals;
        debug = new DebugLines(context, globals);
        secretRandom = new RandomStream(() -> Hashing.sipHash(globals.seed, 0, globals.secretDraws++));
    }

    /** Returns the number of the tick that is running or ran last; the first is 1. A client is ahead of the server. */
    public long tick() {
        return globals.tick;
    }

    /** Returns the ticks in a second of game time. */
    public int tickRate() {
        return context.tickRate();
    }

    /** Returns the length of a tick in seconds. The time scale does not change it. */
    public float deltaTime() {
        return context.deltaTime();
    }

    /** Returns the seconds of game time since the start. */
    public double time() {
        return (double) globals.tick / tickRate();
    }

    /** Returns the tick at which an actor is seen: between two in a view, and in the past if a client interpolates it. */
    public double shownTick(Actor actor) {
        return kernel.shown.of(actor.entry);
    }

    /**
     * Returns a timer that is over after some seconds, to the nearest tick and at least one if they are positive.
     *
     * @throws IllegalArgumentException if the time is negative or not finite
     */
    public Timer timer(float seconds) {
        return Timer.endingAt(tick() + context.ticksIn(seconds));
    }

    /**
     * Takes the whole world back, its tick too, and play goes on from there. It happens at the end of this tick, and
     * counts from the start of it, so calling it on every tick with {@code deltaTime()} plays time backwards. It stops at
     * the end of history. Players who joined or left since stay so. Server only: a client's call is ignored.
     *
     * @throws IllegalStateException if {@link GameRules#rewindSeconds} is 0
     */
    public void rewind(float seconds) {
        kernel.rewinder.requestWorld(context.ticksIn(seconds));
    }

    /**
     * Runs a query with each actor that has a {@link Trail} as a player saw it when giving this tick's input, half a second
     * ago at most, and then puts them back. Transforms, colliders and animations go back, those of children too; other fields
     * do not. Act on what it returns, since a change to those made inside is lost. A client does the same for its own player, so that it predicts the server's
     * answer. For a bot, and for a person in this process whose input has no delay, the world is already as seen.
     */
    public <T> T asSeenBy(@Nullable Player player, Supplier<T> query) {
        boolean late = player != null
                && (hasAuthority()
                        ? (player.remote ? player.viewDelay : player.inputDelay) > 0
                        : player.id() == kernel.players.localId() && kernel.context.phase() == Phase.TICK);
        return late && player != null
                ? kernel.subsystems.get(Trails.class, Trails::new).asSeenBy(player, query)
                : query.get();
    }

    /**
     * Before the next step, despawns every actor but the players, starts other rules (or the same anew) and calls their
     * {@code onJoin} for each player. Nobody is disconnected. The rules must have this tick rate and class of player.
     * Server only: a client's call is ignored.
     */
    public <R extends GameRules<?>> void changeLevel(Class<R> rules, Consumer<? super R> setup) {
        if (hasAuthority()) {
            kernel.levels.request(rules, setup);
        }
    }

    /**
     * Ends the match after this tick, and pauses the world. Clients get the last state and messages, and are then told.
     * Each process exits with status 0, or goes back to its front screen, so show the result first. Server only:
     * a client's call is ignored.
     */
    public void endMatch() {
        setPaused(true);
        ended |= hasAuthority() && !context.isResimulating();
    }

    /** Returns how many seconds of history there are to rewind. It is not state, so it is for views. 0 on a client. */
    public float rewindableSeconds() {
        return (tick() - kernel.history.oldestTick(tick())) * deltaTime();
    }

    /**
     * Runs a task before the next step, outside the simulation, where it may capture, save or restore the world. Rules
     * and views may both ask. Server only: a client's call is ignored.
     */
    public void betweenSteps(Consumer<Simulation> task) {
        if (hasAuthority() && !context.isResimulating()) {
            kernel.tasks.add(task);
        }
    }

    /**
     * Gives an event to each {@code @Subscribe} method that takes it, oldest actor first, before returning. It is not
     * sent anywhere: on a client, only predicted actors hear it.
     */
    public void publish(Record event) {
        kernel.events.publish(event);
    }

    /** Tells whether this is the real world (offline, on a host or on a server) and not a client's copy. */
    public boolean hasAuthority() {
        return context.hasAuthority();
    }

    /** Tells whether ticks are stopped, by {@link #setPaused} or by the end of the match. */
    public boolean isPaused() {
        return globals.paused;
    }

    /** Stops or resumes ticks for everyone. Joins, leaves and messages go on. Server only: a client's call is ignored. */
    public void setPaused(boolean paused) {
        if (hasAuthority()) {
            globals.paused = paused;
        }
    }

    /** Returns how many times as fast as real time the ticks run: 1 unless {@link #setTimeScale} has changed it. */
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
        if (hasAuthority()) {
            globals.timeScale = scale;
        }
    }

    /**
     * Returns a random stream that no client can predict or learn, for loot and the like. Server only.
     *
     * @throws IllegalStateException on a client
     */
    public RandomStream secretRandom() {
        if (!hasAuthority()) {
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
        return kernel.lifecycle.spawn(type, null, setup);
    }

    /**
     * Spawns an actor with a prefab's settings, from its pool if it has one.
     *
     * @throws IllegalStateException if the pool is used up and refuses; see {@link #canSpawn}
     */
    public <T extends Actor> T spawn(Prefab<T> prefab) {
        return spawn(prefab, actor -> {});
    }

    /** Spawns from a prefab, with the world position and rotation of a transform. */
    public <T extends Actor> T spawn(Prefab<T> prefab, Transform at) {
        return spawn(prefab, actor -> actor.transform().placeAt(at));
    }

    /** Spawns from a prefab, and runs {@code setup} after the prefab's own. */
    public <T extends Actor> T spawn(Prefab<T> prefab, Consumer<? super T> setup) {
        kernel.catalog.requireKnown(prefab);
        kernel.pools.makeRoom(prefab);
        return kernel.lifecycle.spawn(prefab.spec.type(), prefab, setup);
    }

    /** Tells whether a prefab can be spawned now, which it can unless its pool is used up and refuses. */
    public boolean canSpawn(Prefab<?> prefab) {
        return prefab.spec.whenEmpty() != Prefab.WhenEmpty.REFUSE || !kernel.pools.isFull(prefab);
    }

    /** Returns the prefab with a name, as a level file would give it, and lists the known ones if there is none. */
    public Prefab<?> prefab(String name) {
        return kernel.catalog.definition(Prefab.class, name);
    }

    /** Returns the world's one service of a class, and spawns it if this is its first use. */
    public <S extends Service> S service(Class<S> type) {
        S service = first(type);
        return service != null
                ? service
                : kernel.lifecycle.spawn(type, null, fresh -> ((Actor) fresh).entry.ownerId = 0);
    }

    /** Returns the living actors of a class or interface, oldest first. Later spawns and despawns leave it as it is. */
    public <T> List<T> all(Class<T> type) {
        return context.reachAll(kernel.actors.ofType(type), type);
    }

    /** Returns the oldest living actor of a class or interface, or null. */
    public <T> @Nullable T first(Class<T> type) {
        ActorList list = kernel.actors.ofType(type);
        for (int i = 0; i < list.size(); i++) {
            Actor actor = context.reach(list.get(i));
            if (actor != null) {
                return type.cast(actor);
            }
        }
        return null;
    }

    /**
     * Returns the game's rules, as their own class.
     *
     * @throws IllegalStateException if they are of another class, or have not reached this client yet
     */
    public <R extends GameRules<?>> R rules(Class<R> type) {
        R rules = first(type);
        if (rules == null) {
            throw new IllegalStateException("This world's rules are not a " + type.getSimpleName()
                    + (hasAuthority() ? "" : ", or have not reached this client"));
        }
        return rules;
    }

    /** Returns the person playing in this process, or null. It differs by peer, so it is for views. */
    public @Nullable Player localPlayer() {
        return (Player) context.reach(kernel.players.localId());
    }

    /** Returns the {@link #localPlayer}, and then whoever shares this machine with them. It is for views too. */
    public List<Player> localPlayers() {
        return kernel.players.local();
    }

    /** Returns the lines that any code may add, to show what it is doing. They are not state. */
    public DebugLines debug() {
        return debug;
    }
}
