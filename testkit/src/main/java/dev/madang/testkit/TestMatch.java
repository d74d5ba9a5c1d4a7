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
 * A server and any number of clients, for a test to step. Nothing sleeps and no socket opens, and the same seed gives
 * the same match. After each tick it checks every world for writes that the engine could not see. One thread only.
 */
public final class TestMatch {
    private static final int PATIENCE_SECONDS = 60;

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

    /** Connects a client, and steps until it plays. */
    public TestClient join(Controller controller) {
        TestClient client = tryToJoin(controller, "");
        if (!client.isPlaying()) {
            throw new AssertionError("The client could not join: " + client.closedBecause());
        }
        return client;
    }

    /** Connects a client with credentials, and steps until it plays or has been turned away. */
    public TestClient tryToJoin(Controller controller, String credentials) {
        return connect(
                controller, new Introduction(Identity.derivedFrom(seed + " " + clients.size()), "", credentials));
    }

    /**
     * Connects a client as {@code --profile} and {@code --name} would, and steps until it plays or has been turned away.
     * A profile is the same person in every match.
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

    /** Lets the real time of one tick pass for the network, the server and each client. */
    public void step() {
        double seconds = 1.0 / server().tickRate();
        network.advance(seconds);
        serverStall -= seconds;
        if (serverStall < 0) {
            for (int due = serverClock.advance(seconds, server().tickRate() * server().timeScale()); due > 0; due--) {
                server.step();
                Engine.of(simulation).state().checkUnmarkedWrites();
            }
        }
        clients.forEach(client -> client.advance(seconds));
    }

    public void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            step();
        }
    }

    /** Steps until a condition holds, and fails if it has not within a simulated minute. */
    public void stepUntil(BooleanSupplier condition) {
        for (int left = PATIENCE_SECONDS * server().tickRate(); !condition.getAsBoolean(); left--) {
            if (left == 0) {
                throw new AssertionError("The condition did not hold within " + PATIENCE_SECONDS + " s of game time");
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
     * Fails unless each connected client has the server's actors, less any that interest keeps from it, with all the fields that it may see. It names
     * the first difference. Clients are ahead of the server and behind it, so call this once play has come to rest.
     */
    public void assertClientsAgree() {
        for (int i = 0; i < clients.size(); i++) {
            TestClient client = clients.get(i);
            String difference = client.closedBecause() != null
                    ? null
                    : Agreement.difference(
                            Engine.of(simulation),
                            Engine.of(client.simulation()),
                            client.player().id());
            if (difference != null) {
                throw new AssertionError("On client " + (i + 1) + ", " + difference);
            }
        }
    }
}
