package dev.madang.world;

import dev.madang.internal.actors.ActorList;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.kernel.Phase;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import java.util.function.Consumer;

/**
 * Runs a {@link World} from outside: steps it, lets players in, and captures and restores it. A game's loop and its
 * tests hold this, and its rules see only the world. Call it between steps, on one thread.
 *
 * <pre>{@code
 * Simulation simulation = Simulation.start(Quarry.class, 1);
 * Player player = simulation.join(Controller.of(Miner.class, miner -> new Controls(Vec2.X)));
 * simulation.step(60);
 * }</pre>
 */
public final class Simulation {
    private final World world;
    private final Kernel kernel;
    final Engine engine;

    Simulation(Catalog catalog, int tickRate, boolean authority) {
        world = new World(catalog, tickRate, authority);
        kernel = world.kernel;
        engine = new Engine(this);
        kernel.pools.warm();
    }

    /** Creates a world and runs its rules' {@code beginPlay}. The same seed and inputs always give the same game. */
    public static Simulation start(Class<? extends GameRules<?>> rules, long seed) {
        return start(rules, seed, defaults -> {});
    }

    /** Starts a world, and lets {@code setup} set fields of its rules before their {@code beginPlay} runs. */
    public static <R extends GameRules<?>> Simulation start(Class<R> rules, long seed, Consumer<? super R> setup) {
        Catalog catalog = new Catalog(rules);
        GameRules<?> probe = rules.cast(catalog.add(rules).instantiate());
        Simulation simulation = new Simulation(catalog, probe.tickRate(), true);
        Kernel kernel = simulation.kernel;
        kernel.history.limit(kernel.context.ticksIn(probe.rewindSeconds()), probe.rewindBytes());
        kernel.globals.seed = seed;
        simulation.world.spawn(rules, setup);
        kernel.recorder.beginHistory();
        return simulation;
    }

    /** Returns the world that this runs. It is the same object through restores and changes of level. */
    public World world() {
        return world;
    }

    /**
     * Adds a person who plays in this process. The first is the world's local player. If a restore has left a
     * player who was local with nobody behind it, the newcomer takes that one over, and {@code onJoin} does not run. In a
     * full game a bot gives up its seat. Server only.
     */
    public Player join(Controller controller) {
        return playerOf(kernel.players.join(PlayerKind.LOCAL, Person.UNKNOWN, controller));
    }

    /** Adds a computer player, or takes over an idle one. It leaves while a person needs its seat. Server only. */
    public Player joinBot(Controller controller) {
        return playerOf(kernel.players.join(PlayerKind.BOT, Person.UNKNOWN, controller));
    }

    /** Takes a player out of the game. Server only. */
    public void leave(Player player) {
        kernel.players.leave(player.id());
    }

    /** Runs {@link #step()} a number of times, as fast as it can. At the default tick rate, 60 are a second. */
    public void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            step();
        }
    }

    /** Runs one tick: messages, inputs, actors, despawns, capture, and then callbacks. A pause skips the middle. */
    public void step() {
        requireIdle("step");
        if (!kernel.context.isResimulating()) {
            kernel.tasks.run(this);
        }
        world.debug.age();
        kernel.stepper.step();
    }

    /** Tells whether the game has called {@link World#endMatch}, after which there is no need to step it. */
    public boolean hasEnded() {
        return world.ended;
    }

    /** Returns a copy of all state. */
    public Snapshot capture() {
        requireIdle("capture");
        return new Snapshot(kernel.restorer.state(), kernel.players.claims());
    }

    /**
     * Puts all state back as it was captured, and empties the history. No begin or end hook runs. Whoever is playing now
     * gets the restored player that was theirs, or else joins anew. Server only.
     */
    public void restore(Snapshot snapshot) {
        requireIdle("restore");
        kernel.levels.restore(snapshot);
    }

    /** Returns a hash of all state, which is the same on every JVM and CPU. */
    public long stateHash() {
        requireIdle("hash");
        kernel.recorder.settleEvery();
        long hash = kernel.globals.state().hash();
        ActorList all = kernel.actors.all();
        for (int i = 0; i < all.size(); i++) {
            hash += Records.hash(Records.flatten(kernel.catalog, all.get(i).record, Recipient.SERVER));
        }
        return hash;
    }

    private Player playerOf(Seat seat) {
        if (kernel.context.reach(seat.playerId()) instanceof Player player) {
            return player;
        }
        throw new IllegalStateException("The rules turned the player away, by despawning it in onJoin");
    }

    private void requireIdle(String action) {
        if (kernel.context.phase() != Phase.IDLE) {
            throw new IllegalStateException(
                    "Cannot " + action + " a world from code that it is running; use" + " world.betweenSteps");
        }
    }
}
