package dev.madang.testkit;

import dev.madang.internal.engine.Engine;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One client of a {@link TestMatch}, from {@link TestMatch#join}. It has a world of its own, in which it predicts and
 * interpolates as a real client does. Use it to steer a player, to see what that player sees, and to spoil or cut the
 * connection. Call it between the match's steps, on the same thread.
 */
public final class TestClient {
    private final SimulatedNetwork network;
    private final Client client;
    private Link link;
    private Conditions conditions;
    private Controller controller;
    private double stall;
    private double missed;

    TestClient(
            Class<? extends GameRules<?>> rules,
            SimulatedNetwork network,
            Conditions conditions,
            Controller controller,
            Introduction introduction) {
        this.network = network;
        this.conditions = conditions;
        this.controller = controller;
        link = network.connect(() -> this.conditions);
        client = new Client(rules, link, pawn -> this.controller.input(pawn), introduction);
    }

    /**
     * Returns this client's world, which holds only what the server lets it see. The actors that it predicts are ahead of
     * the server's, and the others are behind.
     *
     * @throws NullPointerException unless it {@link #isPlaying}
     */
    public World world() {
        return simulation().world();
    }

    /**
     * Returns this client's copy of its own player. Call {@code send} on it to send the server a message, as a menu would.
     *
     * @throws NullPointerException unless it {@link #isPlaying}
     */
    public Player player() {
        return Objects.requireNonNull(world().localPlayer());
    }

    /**
     * Returns this client's copy of an actor from any world of the match.
     *
     * @throws AssertionError if it has none, as when the actor has yet to arrive or is hidden from this client
     */
    public <T extends Actor> T copyOf(T actor) {
        T copy = Ref.to(actor).get(world());
        if (copy == null) {
            throw new AssertionError("The client has no " + actor);
        }
        return copy;
    }

    /** Changes what gives the pawn's input, from the next tick on. {@link Controller#IDLE} gives none. */
    public void setController(Controller controller) {
        this.controller = controller;
    }

    /** Changes this client's connection, for packets sent from now on. */
    public void setConditions(Conditions conditions) {
        this.conditions = conditions;
    }

    /** Freezes this client for some seconds of the steps to come, as a breakpoint would. */
    public void stall(double seconds) {
        stall = seconds;
    }

    /** Runs code that sees the world as a view would draw it now, posed between two ticks. What it writes is undone. */
    public void draw(Runnable view) {
        Engine.of(simulation()).presenter().present(client.fraction(), view);
    }

    /**
     * Returns how often the server has disagreed with this client's prediction, since it joined. Other players' actors do not
     * count, since they are always guessed. Being hit does, so to find faults in a game use {@link #wrongGuesses}.
     */
    public long corrections() {
        return client.totals().corrections();
    }

    /**
     * Returns how many of the {@link #corrections} were no news: the client ran the same code as the server, and got another
     * result. A game should cause next to none; if it causes many, see {@link #lastCorrection}. The rest is what no client could
     * have known: another player acted otherwise than guessed, an input came too late, or the server changed a field that the prediction had left alone.
     */
    public long wrongGuesses() {
        return client.totals().wrongGuesses();
    }

    /**
     * Returns how often this client has run ticks again since it joined: for a correction, or because another player's actor or
     * input was not as guessed. Each costs about a round trip's worth of ticks.
     */
    public long rollbacks() {
        return client.totals().rollbacks();
    }

    /**
     * Returns the metres within which this client drew a moving actor 95% of the time, from where the server had it in the tick
     * of the client's own pawn. It is sampled ten times a second, and rounded up by 5% at most.
     *
     * @param actor from any world of the match: a pawn, or an actor that this client has predicted, with no parent
     * @throws AssertionError if the client lacks it, or has never measured it
     */
    public float drawnError(Actor actor) {
        float metres = client.drawnError(actor.id());
        if (Float.isNaN(metres)) {
            throw new AssertionError("The client has not seen " + actor + " move as a pawn or as a predicted actor");
        }
        return metres;
    }

    /** Tells whether this client simulates an actor now, from any world of the match, and does not just show the server's past. */
    public boolean predicts(Actor actor) {
        return Engine.of(simulation()).client().roleFor(actor.id()).predicts();
    }

    /** Returns the difference behind the last correction, such as "Tank#4.health is 100, not 75"; empty if this level has had none. */
    public String lastCorrection() {
        return client.totals().lastCorrection();
    }

    /** Returns the bytes that have reached this client since it joined, without the transport's headers. */
    public long bytesReceived() {
        return client.totals().bytesIn();
    }

    /** Returns the bytes that this client has sent since it joined, lost ones included, without the transport's headers. */
    public long bytesSent() {
        return client.totals().bytesOut();
    }

    /** Cuts the connection, as a timeout would. The server keeps the player for the rules' {@code reconnectSeconds}. */
    public void drop() {
        network.sever(link);
    }

    /**
     * Connects anew after a {@link #drop}, and goes on where it was. Step until it {@link #isPlaying}, or until {@link
     * #closedBecause} says that it came too late.
     */
    public void reconnect() {
        link = network.connect(() -> conditions);
        client.reconnect(link);
    }

    /** Tells whether this client has a world now; not while it is joining, or between levels. */
    public boolean isPlaying() {
        return client.simulation() != null;
    }

    /** Quits, as closing the window would. The server runs {@code onLeave} once it has heard, and keeps no seat. */
    public void leave() {
        client.close();
    }

    /** Returns why the connection ended, or null while it lasts. */
    public @Nullable String closedBecause() {
        return client.closedBecause();
    }

    /**
     * Returns this client's own simulation. The match steps it, so do not.
     *
     * @throws NullPointerException unless it {@link #isPlaying}
     */
    public Simulation simulation() {
        Simulation simulation = client.simulation();
        if (simulation == null) {
            throw new IllegalStateException(
                    "This client has no world now, as during a join or a change of level; step until isPlaying()");
        }
        return simulation;
    }

    void advance(double seconds) {
        stall -= seconds;
        missed += seconds;
        if (stall < 0) {
            client.advance(missed, tick -> {
                tick.run();

                return true;
            });
            RuntimeException failure = client.failure();
            if (failure != null) {
                throw failure;
            }
            missed = 0;
        }
    }
}
