package dev.madang.net.client;

import dev.madang.engine.Catalog;
import dev.madang.engine.UserError;
import dev.madang.net.transport.Link;
import dev.madang.net.wire.BitReader;
import dev.madang.net.wire.Channel;
import dev.madang.net.wire.Hello;
import dev.madang.net.wire.PacketKind;
import dev.madang.net.wire.Protocol;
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
     * Counts since connecting. Bytes are those handed to the transport.
     *
     * @param lastCorrection the first difference that caused it, such as "Tank#4.health is 100, not 75"
     */
    public record Totals(long bytesIn, long bytesOut, double rttMillis, long corrections, String lastCorrection) {}

    private final Class<? extends GameRules<?>> rules;
    private final Channel channel;
    private final Controller controller;
    private @Nullable Session session;

    public Client(Class<? extends GameRules<?>> rules, Link link, Controller controller) {
        this.rules = rules;
        this.channel = new Channel(link);
        this.controller = controller;
    }

    /** Takes in what the server sent, runs the ticks that are due, and sends their inputs. */
    public void advance(double seconds, Stepper stepper) {
        double ticks = session == null ? 0 : session.clock.elapse(seconds);
        channel.receive(this::receive);
        if (session != null && channel.closedBecause() == null) {
            session.advance(ticks, stepper);
        }
    }

    /** Returns the client's simulation once it has joined, and null until then. */
    public @Nullable Simulation simulation() {
        return session != null && session.isPlaying() ? session.simulation : null;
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
        return Protocol.SERVER_STOPPED.equals(channel.closedBecause());
    }

    public Totals totals() {
        return session == null
                ? new Totals(channel.bytesIn(), channel.bytesOut(), 0, 0, "")
                : new Totals(
                        channel.bytesIn(),
                        channel.bytesOut(),
                        session.clock.roundTripMillis(),
                        session.prediction.corrections(),
                        session.prediction.lastCorrection());
    }

    @Override
    public void close() {
        channel.close("the player quit");
    }

    private void receive(PacketKind kind, BitReader in, boolean reliable) {
        if (session != null) {
            session.receive(kind, in, reliable);
        } else if (kind == PacketKind.HELLO) {
            try {
                Hello hello = Hello.read(in, rules.getName(), new Catalog(rules.getClassLoader()));
                session = new Session(channel, hello, controller);
                channel.sendReliable(PacketKind.JOIN.begin());
            } catch (UserError mismatch) {
                channel.close(String.valueOf(mismatch.getMessage()));
            }
        }
    }
}
