package dev.madang.net.client;

import dev.madang.engine.Catalog;
import dev.madang.engine.Records;
import dev.madang.engine.UserError;
import dev.madang.net.meter.Traffic;
import dev.madang.net.transport.Link;
import dev.madang.net.wire.BitReader;
import dev.madang.net.wire.Channel;
import dev.madang.net.wire.Hello;
import dev.madang.net.wire.Join;
import dev.madang.net.wire.MalformedPacket;
import dev.madang.net.wire.PacketKind;
import dev.madang.net.wire.Protocol;
import dev.madang.net.wire.Token;
import dev.madang.net.wire.Welcome;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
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
     * @param lastCorrection the first difference that caused it, such as "Tank#4.health is 100, not 75"
     */
    public record Totals(long bytesIn, long bytesOut, double rttMillis, long corrections, String lastCorrection) {}

    private final Class<? extends GameRules<?>> rules;
    private final Catalog catalog;
    private final Controller controller;
    private final String credentials;
    private Channel channel;
    /** It outlasts sessions, so that whoever draws or records it need not notice a new level or connection. */
    private @Nullable Simulation simulation;

    private @Nullable Session session;
    private @Nullable RuntimeException failure;
    private Welcome welcome = new Welcome(0, Token.NONE, 0);
    private long earlierBytesIn;
    private long earlierBytesOut;
    private long earlierCorrections;

    /** Connects; {@code credentials} go to the server's authenticator. */
    public Client(Class<? extends GameRules<?>> rules, Link link, Controller controller, String credentials) {
        if (credentials.length() > Join.MAX_CREDENTIALS) {
            throw new UserError("Credentials can have " + Join.MAX_CREDENTIALS + " characters at most");
        }
        this.rules = rules;
        this.controller = controller;
        this.credentials = credentials;
        catalog = new Catalog(rules.getClassLoader());
        channel = new Channel(link, false);
    }

    /** Takes in what the server sent, runs the ticks that are due, and sends their inputs. */
    public void advance(double seconds, Stepper stepper) {
        double ticks = session == null ? 0 : session.clock.elapse(seconds);
        try {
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
            channel.close("the game failed on this client, with " + e.getClass().getSimpleName());
        }
    }

    /** Returns what game code threw, if that is why the connection ended. */
    public @Nullable RuntimeException failure() {
        return failure;
    }

    /** Returns the client's simulation while it plays, and null while it is joining, between levels or failed. */
    public @Nullable Simulation simulation() {
        return failure == null && session != null && session.isPlaying() ? simulation : null;
    }

    /** Returns how far time has gone into the next tick, from 0 to 1. */
    public float fraction() {
        double fraction = session == null ? 0 : session.clock.predicted() - session.prediction.frame();
        return (float) Math.max(0, Math.min(1, fraction));
    }

    /** Returns why the connection ended, or null while it lasts. */
    public @Nullable String closedBecause() {
        return channel.closedBecause();
    }

    /** Tells whether the connection ended because the server came to its end, which is no fault. */
    public boolean serverStopped() {
        return matchEnded() || Protocol.SERVER_STOPPED.equals(channel.closedBecause());
    }

    /** Tells whether the server stopped because its rules ended the match. */
    public boolean matchEnded() {
        return Protocol.MATCH_ENDED.equals(channel.closedBecause());
    }

    /** Returns how long the server keeps this player now that the connection is lost; 0 if it was closed on purpose. */
    public int reconnectSeconds() {
        return channel.isLost() ? welcome.reconnectSeconds() : 0;
    }

    /** Goes on over a new link, as the same player if the server still has it. */
    public void reconnect(Link link) {
        channel.close(Protocol.PLAYER_QUIT);
        earlierBytesIn += channel.bytesIn();
        earlierBytesOut += channel.bytesOut();
        channel = new Channel(link, false);
        endSession();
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
                earlierCorrections + (session == null ? 0 : session.prediction.corrections()),
                session == null ? "" : session.prediction.lastCorrection());
    }

    @Override
    public void close() {
        channel.close(Protocol.PLAYER_QUIT);
    }

    private void receive(PacketKind kind, BitReader in, boolean reliable) {
        if (kind == PacketKind.HELLO && reliable) {
            try {
                begin(Hello.read(in, rules.getName(), catalog));
            } catch (UserError mismatch) {
                channel.close(String.valueOf(mismatch.getMessage()));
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
                : Simulation.empty(catalog, hello.tickRate(), false);
        fresh.engine().state().records().forEach(record -> fresh.engine().remove(Records.id(record)));
        simulation = fresh;
        session = new Session(channel, hello, fresh, controller);
        channel.sendReliable(new Join(hello.epoch(), welcome.token(), credentials).encode());
    }

    private void endSession() {
        if (session != null) {
            earlierCorrections += session.prediction.corrections();
            session.finish();
            session = null;
        }
    }
}
