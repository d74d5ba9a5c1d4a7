package dev.madang.net.internal.client;

import dev.madang.UserError;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.EndReason;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.internal.wire.BitReader;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.Hello;
import dev.madang.net.internal.wire.IdentityProof;
import dev.madang.net.internal.wire.Join;
import dev.madang.net.internal.wire.MalformedPacket;
import dev.madang.net.internal.wire.PacketKind;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Receipt;
import dev.madang.net.internal.wire.Token;
import dev.madang.net.internal.wire.Welcome;
import dev.madang.net.transport.Link;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays on a server through a link. It reads no clock, and is told how much time has passed. One thread only. */
public final class Client implements AutoCloseable {
    /** Lets the caller count, time or limit a client's ticks. */
    public interface Stepper {
        /** Runs the tick and returns true, or returns false to run no more for now. */
        boolean run(Runnable tick);
    }

    /**
     * Counts since first connecting. Bytes are those handed to the transport.
     *
     * @param wrongGuesses those of the corrections that were no news, as {@link SnapshotCheck} tells them apart
     * @param lastCorrection the first difference that caused it, such as "Tank#4.health is 100, not 75"
     * @param rollbacks all that ran ticks again, those for other players' actors and inputs too
     * @param ownError the metres from the truth within which this player's actors were drawn 95% of the time
     * @param othersError the same for other pawns and predicted actors
     */
    public record Totals(
            long bytesIn,
            long bytesOut,
            double rttMillis,
            long corrections,
            long wrongGuesses,
            String lastCorrection,
            long rollbacks,
            long rerunTicks,
            float ownError,
            float othersError) {}

    private static final Welcome NOT_WELCOMED = new Welcome(0, Token.NONE, 0);

    private final Class<? extends GameRules<?>> rules;
    private final Catalog catalog;
    private final Controller controller;
    private final ClientIdentity identity;
    private final PredictionStats stats = new PredictionStats();
    private Channel channel;

    /** A new link on which this client has asked to go on with its session, until the server has answered. */
    private @Nullable Channel resuming;

    /** The last hello on that link, for if the server has been restarted and knows no such session. */
    private @Nullable Hello resumingHello;
    /** It outlasts sessions, so that whoever draws or records it need not notice a new level or connection. */
    private @Nullable Simulation simulation;

    private @Nullable ClientSession session;
    private @Nullable RuntimeException failure;
    private Welcome welcome = NOT_WELCOMED;
    private long earlierBytesIn;
    private long earlierBytesOut;

    public Client(Class<? extends GameRules<?>> rules, Link link, Controller controller, ClientIdentity identity) {
        this.rules = rules;
        this.controller = controller;
        this.identity = identity;
        catalog = new Catalog(rules);
        channel = new Channel(link, false);
    }

    /** Takes in what the server sent, runs the ticks that are due, and sends their inputs. */
    public void advance(double seconds, Stepper stepper) {
        double ticks = session == null ? 0 : session.clock.elapse(seconds);
        try {
            while (resuming != null && resuming.receive(this::receiveWhileResuming) >= 0) {
                // Each call takes one packet.
            }
            while (channel.receive(this::receive) >= 0) {
                // Each call takes one packet.
            }
            if (session != null && channel.closedBecause() == null) {
                session.advance(ticks, stepper);
            }
        } catch (MalformedPacket e) {
            channel.close("a packet was malformed: " + e.getMessage());
        } catch (UserError e) {
            throw e;
        } catch (RuntimeException e) {
            // Well-formed state can still be state that the game never expects, and that looks like any bug of its own.
            failure = e;
            current()
                    .close("the game failed on this client, with "
                            + e.getClass().getSimpleName());
        }
    }

    /** Returns what game code threw, if that is why the connection ended. */
    public @Nullable RuntimeException failure() {
        return failure;
    }

    /** Returns the client's simulation while it plays, and null while it is joining, between levels or failed. */
    public @Nullable Simulation simulation() {
        return failure == null && resuming == null && session != null && session.isPlaying() ? simulation : null;
    }

    /** Returns how far time has gone into the next tick, from 0 to 1. */
    public float fraction() {
        double fraction = session == null ? 0 : session.clock.predicted() - session.prediction.frame();
        return (float) Math.max(0, Math.min(1, fraction));
    }

    /** Returns why the connection ended, or null while it lasts. */
    public @Nullable String closedBecause() {
        return current().closedBecause();
    }

    /** Returns what kind of end {@link #closedBecause} describes. */
    public EndReason endReason() {
        return current().endReason();
    }

    /** Returns how long the server keeps this player now that the connection is lost; 0 if it was closed on purpose. */
    public int reconnectSeconds() {
        return current().isLost() ? welcome.reconnectSeconds() : 0;
    }

    /**
     * Goes on over a new link. After a lost connection no reliable message is missed, or else the server refuses and says
     * why. After any other end this client joins anew.
     */
    public void reconnect(Link link) {
        Channel last = current();
        last.abandon();
        if (last.isLost() && !welcome.token().equals(Token.NONE)) {
            replaceResuming(new Channel(link, false));
        } else {
            replaceResuming(null);
            startOver(new Channel(link, false));
        }
    }

    /** Returns the meter of the state that is received, which is another for each level; null before the first. */
    public @Nullable Traffic traffic() {
        return session == null ? null : session.replicas.traffic();
    }

    public Totals totals() {
        return new Totals(
                earlierBytesIn + channel.bytesIn(),
                earlierBytesOut + channel.bytesOut(),
                session == null ? 0 : session.clock.roundTripMillis(),
                stats.corrections,
                stats.wrongGuesses,
                stats.lastCorrection,
                stats.rollbacks,
                stats.rerunTicks,
                stats.ownErrors.percentile95(),
                stats.otherErrors.percentile95());
    }

    /** Returns the metres from the truth within which an actor was drawn 95% of the time; NaN if it has not been measured. */
    public float drawnError(long actorId) {
        Replica replica = session == null ? null : session.replicas.find(actorId);
        return replica == null || replica.errors == null ? Float.NaN : replica.errors.percentile95();
    }

    @Override
    public void close() {
        current().close(Protocol.PLAYER_QUIT);
    }

    private Channel current() {
        return resuming != null ? resuming : channel;
    }

    private void replaceResuming(@Nullable Channel next) {
        if (resuming != null) {
            retire(resuming);
        }
        resuming = next;
        resumingHello = null;
    }

    private void startOver(Channel next) {
        retire(channel);
        channel = next;
        welcome = NOT_WELCOMED;
        endSession();
    }

    private void retire(Channel ended) {
        earlierBytesIn += ended.bytesIn();
        earlierBytesOut += ended.bytesOut();
    }

    /** It answers only the first hello, since the link may be the session's before a second answer arrives. */
    private void receiveWhileResuming(PacketKind kind, BitReader in, boolean reliable) {
        Channel newChannel = Objects.requireNonNull(resuming);
        Hello last = resumingHello;
        if (reliable && kind == PacketKind.HELLO) {
            resumingHello = readHello(in);
            if (resumingHello != null && last == null) {
                answer(resumingHello, welcome.token(), channel.reliableIn());
            }
        } else if (reliable && kind == PacketKind.RECEIPT && session != null) {
            channel.resume(newChannel, Receipt.read(in).reliableCount());
            replaceResuming(null);
            session.resume();
        } else if (reliable && last != null) {
            resuming = null;
            startOver(newChannel);
            begin(last);
            receive(kind, in, true);
        }
    }

    private @Nullable Hello readHello(BitReader in) {
        try {
            return Hello.read(in, rules.getName(), catalog);
        } catch (UserError mismatch) {
            current().close(EndReason.DIFFERENT_BUILD, String.valueOf(mismatch.getMessage()));
            return null;
        }
    }

    private void answer(Hello hello, Token token, long reliableCount) {
        IdentityProof proof = identity.prove(current().serverPin(), hello.challenge());
        current()
                .sendReliable(
                        new Join(hello.epoch(), token, reliableCount, proof, identity.name(), identity.credentials())
                                .encode());
    }

    private void receive(PacketKind kind, BitReader in, boolean reliable) {
        if (kind == PacketKind.HELLO && reliable) {
            Hello hello = readHello(in);
            if (hello != null) {
                begin(hello);
            }
        } else if (session != null && kind == PacketKind.WELCOME) {
            welcome = Welcome.read(in);
            session.welcome(welcome.playerId());
        } else if (session != null) {
            session.receive(kind, in, reliable);
        }
    }

    private void begin(Hello hello) {
        endSession();
        Simulation fresh = simulation != null && simulation.world().tickRate() == hello.tickRate()
                ? simulation
                : Engine.emptySimulation(catalog, hello.tickRate(), false);
        Engine.of(fresh).client().clear();
        simulation = fresh;
        session = new ClientSession(channel, hello, fresh, controller, stats);
        answer(hello, Token.NONE, 0);
    }

    private void endSession() {
        if (session != null) {
            stats.lastCorrection = "";
            session.finish();
            session = null;
        }
    }
}
