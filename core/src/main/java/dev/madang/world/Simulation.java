package dev.madang.world;

import dev.madang.engine.Catalog;
import dev.madang.engine.Engine;
import dev.madang.engine.Records;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs a {@link World} from outside: steps it, lets players in, and captures and restores it. A game's loop and its
 * tests hold this, and its rules see only the world. Call it between steps, on one thread.
 */
public final class Simulation {
    private final World world;
    private final Restorer restorer;
    private final Picture picture;
    private final Engine engine;

    private Simulation(World world) {
        this.world = world;
        restorer = new Restorer(world);
        picture = new Picture(world);
        engine = new EngineAccess(world, restorer, picture);
    }

    /** Creates a world and runs its rules' {@code beginPlay}. The same seed and inputs always give the same game. */
    public static Simulation start(Class<? extends GameRules<?>> rules, long seed) {
        return start(rules, seed, defaults -> {});
    }

    /** Starts a world, and lets {@code setup} set fields of its rules before their {@code beginPlay} runs. */
    public static <R extends GameRules<?>> Simulation start(Class<R> rules, long seed, Consumer<? super R> setup) {
        Catalog catalog = new Catalog(rules.getClassLoader());
        GameRules<?> probe = rules.cast(catalog.add(rules).instantiate());
        World world = new World(catalog, probe.tickRate(), true);
        world.globals.seed = seed;
        world.spawn(rules, setup);
        return new Simulation(world);
    }

    /** Creates a client's empty world. It is for the engine's own modules. */
    @SuppressWarnings("exports")
    public static Simulation replica(Catalog catalog, int tickRate) {
        return new Simulation(new World(catalog, tickRate, false));
    }

    public World world() {
        return world;
    }

    /** Returns the levers that only the engine's own modules pull. */
    @SuppressWarnings("exports")
    public Engine engine() {
        return engine;
    }

    /** Adds a person who plays in this process. The first is the world's local player. Server only. */
    public Player join(Controller controller) {
        return world.players.join(Players.Kind.LOCAL, controller);
    }

    /** Adds a computer player. Server only. */
    public Player joinBot(Controller controller) {
        return world.players.join(Players.Kind.BOT, controller);
    }

    /** Takes a player out of the game. Server only. */
    public void leave(Player player) {
        world.players.leave(player.id());
    }

    public void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            step();
        }
    }

    /** Runs one tick: messages, inputs, actors, despawns, capture, and then callbacks. A pause skips the middle. */
    public void step() {
        requireIdle("step");
        world.messenger.deliverToServer();
        List<Players.Input> inputs = world.players.poll();
        world.steps++;
        if (!world.globals.paused) {
            tick(inputs);
        }
        world.recorder.endStep();
        if (!world.resimulating) {
            picture.stepped();
            presentStep();
        }
    }

    /** Returns a copy of all state. */
    public Snapshot capture() {
        requireIdle("capture");
        return new Snapshot(world.globals.copy(), restorer.records(actor -> true));
    }

    /** Puts all state back as it was captured. No begin or end hook runs. Server only. */
    public void restore(Snapshot snapshot) {
        requireIdle("restore");
        restorer.restore(snapshot);
    }

    /** Returns a hash of all state, which is the same on every JVM and CPU. */
    public long stateHash() {
        requireIdle("hash");
        world.recorder.settleAll();
        long hash = world.globals.hash();
        ActorList all = world.actors.ofType(Actor.class);
        for (int i = 0; i < all.size(); i++) {
            hash += Records.hash(all.get(i).record);
        }
        return hash;
    }

    private void tick(List<Players.Input> inputs) {
        // Taking the count now leaves this tick's spawns to the next.
        ActorList ticking = world.actors.ticking().settled();
        int count = ticking.size();
        world.globals.tick++;
        world.phase = Phase.TICK;
        try {
            world.players.control(inputs);
            tickActors(ticking, count);
            world.lifecycle.endDying();
        } finally {
            world.phase = Phase.IDLE;
            world.runningSlot = -1;
        }
    }

    private void tickActors(ActorList ticking, int count) {
        for (int i = 0; i < count; i++) {
            Actor actor = ticking.get(i);
            if (actor.life != Actor.Life.ALIVE || !actor.inTickList) {
                continue;
            }
            world.runningSlot = actor.slot;
            Component[] components = actor.components;
            if (actor.runsTick) {
                actor.tick();
            }
            for (Component component : components) {
                if (component.runsTick && component.attached && component.isEnabled() && actor.isAlive()) {
                    component.tick();
                }
            }
        }
    }

    /** Runs what follows a tick but is outside the simulation. */
    private void presentStep() {
        if (world.notifier.hasWork() || world.messenger.hasWorkForPlayer()) {
            world.recorder.readOnly(
                    () -> {
                        world.notifier.notifyChanges();
                        world.messenger.deliverToPlayer();
                    },
                    write -> world.warnings.once(
                            "callback",
                            "Undid a write by a change callback or Client RPC (" + write + "); they are for what"
                                    + " players see and hear, so keep what they set in transient fields"));
        }
        ActorList local = world.actors.tickingLocally().settled();
        if (local.size() > 0 && !world.globals.paused) {
            world.recorder.readOnly(() -> tickActors(local, local.size()), null);
        }
    }

    private void requireIdle(String action) {
        if (world.phase != Phase.IDLE) {
            throw new IllegalStateException("Cannot " + action + " a world from code that it is running");
        }
    }
}
