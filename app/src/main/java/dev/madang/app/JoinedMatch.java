package dev.madang.app;

import dev.madang.app.host.Flags;
import dev.madang.app.host.Report;
import dev.madang.engine.UserError;
import dev.madang.net.client.Client;
import dev.madang.net.quic.QuicDialer;
import dev.madang.net.quic.ServerGone;
import dev.madang.net.transport.Link;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A match on a server in another process. */
final class JoinedMatch implements Match {
    private final Client client;

    private final Supplier<Link> dialer;
    /** Dialling blocks, so a second attempt runs on a thread of its own while the window stays alive. */
    private @Nullable CompletableFuture<Link> redial;

    private double secondsAway;
    private boolean hasPlayed;

    private JoinedMatch(Client client, Supplier<Link> dialer) {
        this.client = client;
        this.dialer = dialer;
    }

    static Match open(
            Class<? extends GameRules<?>> rules,
            String address,
            Flags flags,
            Controller controller,
            String credentials) {
        Supplier<Link> dialer = () -> QuicDialer.connect(address, flags.port(), flags.conditions());
        return new JoinedMatch(new Client(rules, dialer.get(), controller, credentials), dialer);
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        client.advance(seconds, stepper::test);
        RuntimeException failure = client.failure();
        if (failure != null) {
            System.getLogger("dev.madang.net")
                    .log(System.Logger.Level.ERROR, "Game code threw on this client", failure);
            throw new UserError("Disconnected: " + client.closedBecause(), failure);
        }
        String reason = client.closedBecause();
        hasPlayed |= client.simulation() != null;
        secondsAway = reason == null && client.simulation() != null ? 0 : secondsAway + seconds;
        if (reason == null) {
            return true;
        }
        if (secondsAway < client.reconnectSeconds()) {
            redial(reason);
            return true;
        }
        if (!hasPlayed) {
            throw new UserError("Cannot join: " + reason);
        }
        if (!client.serverStopped()) {
            throw new UserError("Disconnected: " + reason);
        }
        System.err.println("The server has stopped.");
        return false;
    }

    private void redial(String reason) {
        if (redial == null) {
            System.err.println("Reconnecting, as " + reason);
            redial = CompletableFuture.supplyAsync(dialer);
        } else if (redial.isCompletedExceptionally()) {
            if (redial.handle((link, failure) -> failure.getCause() instanceof ServerGone)
                    .join()) {
                throw new UserError("Disconnected: the server is no longer running; start it, and join again");
            }
            redial = CompletableFuture.supplyAsync(dialer, CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS));
        } else if (redial.isDone()) {
            client.reconnect(redial.join());
            redial = null;
        }
    }

    @Override
    public @Nullable Simulation simulation() {
        return client.simulation();
    }

    @Override
    public float fraction() {
        return client.fraction();
    }

    @Override
    public void fill(Report report) {
        Client.Totals totals = client.totals();
        report.bytesIn = totals.bytesIn();
        report.bytesOut = totals.bytesOut();
        report.corrections = totals.corrections();
        report.rttMillis = totals.rttMillis();
    }

    @Override
    public void close() {
        client.close();
    }
}
