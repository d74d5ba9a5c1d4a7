package dev.madang.testkit;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.FixedStep;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.identity.Identity;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * A server and any number of clients, for a test to step. Use it to check what several players see under lag and loss;
 * for rules alone, a {@link Simulation} is enough. Nothing sleeps and no socket opens, and the same seed gives the same
 * match. One thread only.
 *
 * <pre>{@code
 * TestMatch match = new TestMatch(Battle.class, Conditions.lag(150).loss(5));
 * TestClient driver = match.join(Controller.of(Tank.class, tank -> new Controls(Vec2.Y, Vec2.X, false)));
 * TestClient watcher = match.join(Controller.IDLE);
 *
 * match.step(120);
 * // ...
 * match.assertClientsAgree();
 * }</pre>
 *
 */
public final class TestMatch {
    private static final int TIMEOUT_SECONDS = 60;

    private final Class<? extends GameRules<?>> rules;
    private final Conditions conditions;
    private final long seed;
    private final Simulation simulation;
    private final SimulatedNetwork network;
    private final Server server;
    private final FixedStep serverClock = new FixedStep();
    private final List<TestClient> clients = new ArrayList<>();
    private Authenticator authenticator = Authenticator.OPEN;
    private double serverStall;

    /** Starts a server with seed 1. Each client that joins gets a connection with these conditions. */
    public TestMatch(Class<? extends GameRules<?>> rules, Conditions conditions) {
        this(rules, conditions, 1);
    }

    /** Starts a server. The seed is that of the world, of the network's faults, and of the clients' identities. */
    public TestMatch(Class<? extends GameRules<?>> rules, Conditions conditions, long seed) {
        this.rules = rules;
        this.conditions = conditions;
        this.seed = seed;
        simulation = Simulation.start(rules, seed);
        network = new SimulatedNetwork(seed);
        server = new Server(
                simulation,
                network,
                credentials -> authenticator.authenticate(credentials),
                new RandomStream(seed)::nextLong);
    }

    /** Returns the server's world, which a test may read and change between steps. */
    public World server() {
        return simulation.world();
    }

    /** Returns the server's simulation: to add bots or a hosting player, or to capture it. Do not step it. */
    public Simulation simulation() {
        return simulation;
    }

    /**
     * Connects a client as a new person, and steps the whole match until it plays, which takes a few round trips.
     *
     * @param controller gives the input of the client's pawn on each tick; {@link Controller#IDLE} gives none
     * @throws AssertionError if the client is turned away, or is not playing within a simulated minute
     */
    public TestClient join(Controller controller) {
        TestClient client = tryToJoin(controller, "");
        if (!client.isPlaying()) {
            throw new AssertionError("The client could not join: " + client.closedBecause());
        }
        return client;
    }

    /**
     * Connects a client as a new person, and steps until it plays or has been turned away. {@link
     * TestClient#closedBecause} tells which.
     *
     * @param credentials what the {@linkplain #setAuthenticator authenticator} is given, up to 8,192 characters
     */
    public TestClient tryToJoin(Controller controller, String credentials) {
        return connect(
                controller, new Introduction(Identity.derivedFrom(seed + " " + clients.size()), "", credentials));
    }

    /**
     * Connects a client as {@code --profile} and {@code --name} would, and steps until it plays or has been turned away.
     * A profile is the same person in every match, so use this to test that a save gives each person their own player.
     *
     * @param displayName up to 64 characters, or empty for "Player 1" and the like
     */
    public TestClient joinAs(String profile, String displayName, Controller controller) {
        return connect(controller, new Introduction(Identity.derivedFrom("profile " + profile), displayName, ""));
    }

    private TestClient connect(Controller controller, Introduction introduction) {
        TestClient client = new TestClient(rules, network, conditions, controller, introduction);
        clients.add(client);
        stepUntil(() -> client.isPlaying() || client.closedBecause() != null);
        return client;
    }

    /** Sets who may join from now on; at first, anyone. */
    public void setAuthenticator(Authenticator authenticator) {
        this.authenticator = authenticator;
    }

    /**
     * Lets the real time of one tick pass for the network, the server and each client: 1/60 s at the default tick rate.
     * The server runs one tick, unless it is stalled or its time scale is not 1. What game code throws on a client is
     * thrown from here, as is whatever would crash the server.
     */
    public void step() {
        double seconds = 1.0 / server().tickRate();
        network.advance(seconds);
        serverStall -= seconds;
        if (serverStall < 0) {
            for (int due = serverClock.advance(seconds, server().tickRate() * server().timeScale()); due > 0; due--) {
                server.step();
            }
        }
        clients.forEach(client -> client.advance(seconds));
    }

    /** Calls {@link #step()} so many times. At the default tick rate, 60 are a second. */
    public void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            step();
        }
    }

    /**
     * Steps until a condition holds, which is tested before each step. Prefer it to a count of steps when waiting for
     * something to cross the network.
     *
     * @throws AssertionError if it has not held within a simulated minute
     */
    public void stepUntil(BooleanSupplier condition) {
        for (int left = TIMEOUT_SECONDS * server().tickRate(); !condition.getAsBoolean(); left--) {
            if (left == 0) {
                throw new AssertionError("The condition did not hold within " + TIMEOUT_SECONDS + " s of game time");
            }
            step();
        }
    }

    /** Freezes the server for some seconds of the steps to come, as a breakpoint would. */
    public void stallServer(double seconds) {
        serverStall = seconds;
    }

    /** Returns how many client messages the server dropped, for not coming from their actor's owner. */
    public long refusedMessages() {
        return server.totals().refusedMessages();
    }

    /** Returns how many inputs the server dropped, for being meant for a pawn that their sender no longer had. */
    public long refusedInputs() {
        return server.totals().refusedInputs();
    }

    /**
     * Checks that each connected client has the server's actors, less any that interest keeps from it, with all the fields
     * that it may see. Clients are ahead of the server and behind it, so call this once play has come to rest.
     *
     * @throws AssertionError naming the first client, actor and field that differ
     */
    public void assertClientsAgree() {
        for (int i = 0; i < clients.size(); i++) {
            TestClient client = clients.get(i);
            String difference = client.closedBecause() != null
                    ? null
                    : WorldComparison.difference(
                            Engine.of(simulation),
                            Engine.of(client.simulation()),
                            client.player().id());
            if (difference != null) {
                throw new AssertionError("On client " + (i + 1) + ", " + difference);
            }
        }
    }
}
