package dev.madang.app.internal.match;

import dev.madang.UserError;
import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.app.internal.launch.Report;
import dev.madang.internal.record.Recipient;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.internal.quic.QuicDialer;
import dev.madang.net.internal.quic.QuicLink;
import dev.madang.net.internal.quic.ServerGone;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A match on a server in another process. */
final class JoinedMatch implements Match, NetworkStatus {

    private final Function<Conditions, QuicLink> dialer;
    private final Function<Link, Client> connector;
    private Conditions conditions;

    /** Dialling blocks, so it runs on a thread of its own while the window stays alive. */
    private @Nullable CompletableFuture<QuicLink> dialling;

    private @Nullable QuicLink link;
    private @Nullable Client client;
    private double secondsAway;
    private boolean hasPlayed;

    private JoinedMatch(
            Function<Conditions, QuicLink> dialer, Function<Link, Client> connector, Conditions conditions) {
        this.dialer = dialer;
        this.connector = connector;
        this.conditions = conditions;
    }

    /** Returns a match that dials when it first advances. */
    static Match open(
            Class<? extends GameRules<?>> rules,
            String address,
            Flags flags,
            Controller controller,
            Introduction introduction) {
        return new JoinedMatch(
                conditions -> QuicDialer.connect(address, flags.port(), conditions),
                link -> new Client(rules, link, controller, introduction),
                flags.conditions());
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        if (client != null) {
            return advance(client, seconds, stepper);
        }
        if (dialling == null) {
            dial(0);
        } else if (dialling.isDone()) {
            client = connector.apply(takeLink(dialling));
        }
        return true;
    }

    @Override
    public @Nullable Simulation simulation() {
        return client == null ? null : client.simulation();
    }

    @Override
    public float fraction() {
        return client == null ? 0 : client.fraction();
    }

    @Override
    public void fill(Report report) {
        if (client != null) {
            Client.Totals totals = client.totals();
            report.bytesIn = totals.bytesIn();
            report.bytesOut = totals.bytesOut();
            report.corrections = totals.corrections();
            report.wrongGuesses = totals.wrongGuesses();
            report.rollbacks = totals.rollbacks();
            report.rerunTicks = totals.rerunTicks();
            report.ownError = totals.ownError();
            report.othersError = totals.othersError();
            report.rttMillis = totals.rttMillis();
        }
    }

    @Override
    public String whyOver() {
        return client != null && client.matchEnded() ? ENDED : "The server has stopped.";
    }

    @Override
    public @Nullable String joinAddress() {
        return null;
    }

    @Override
    public Figures figures() {
        if (client == null) {
            return new Figures(0, 0, 0, 0, 0, "");
        }
        Client.Totals totals = client.totals();
        return new Figures(
                totals.bytesIn(),
                totals.bytesOut(),
                totals.rttMillis(),
                totals.corrections(),
                totals.wrongGuesses(),
                totals.lastCorrection());
    }

    @Override
    public Map<Long, Recipient> predictorsOf(long actorId) {
        return Map.of();
    }

    @Override
    public @Nullable Traffic traffic() {
        return client == null ? null : client.traffic();
    }

    @Override
    public Conditions conditions() {
        return conditions;
    }

    @Override
    public void setConditions(Conditions conditions) {
        this.conditions = conditions;
        if (link != null) {
            link.setConditions(conditions);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // An attempt that fails leaves nothing to close.
    public void close() {
        if (dialling != null) {
            dialling.thenAccept(late -> late.close("the player gave up joining"));
        }
        if (client != null) {
            client.close();
        } else if (link != null) {
            link.close("the client could not start");
        }
    }

    private boolean advance(Client client, double seconds, Predicate<Runnable> stepper) {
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
            redial(client, reason);
            return true;
        }
        if (!hasPlayed) {
            throw new UserError("Cannot join: " + reason);
        }
        if (client.reconnectSeconds() > 0) {
            throw new UserError("Disconnected: " + reason + ", and the " + client.reconnectSeconds()
                    + " s in which a player can come back are over");
        }
        if (!client.serverStopped()) {
            throw new UserError("Disconnected: " + reason);
        }
        System.err.println(whyOver());
        return false;
    }

    private void redial(Client client, String reason) {
        if (dialling == null) {
            System.err.println("Reconnecting, as " + reason);
            dial(0);
        } else if (dialling.isCompletedExceptionally()) {
            if (dialling.handle((none, failure) -> failure.getCause() instanceof ServerGone)
                    .join()) {
                throw new UserError("Disconnected: the server is no longer running; start it, and join again");
            }
            dial(1);
        } else if (dialling.isDone()) {
            client.reconnect(takeLink(dialling));
        }
    }

    private void dial(int afterSeconds) {
        Conditions asNow = conditions;
        dialling = CompletableFuture.supplyAsync(
                () -> dialer.apply(asNow), CompletableFuture.delayedExecutor(afterSeconds, TimeUnit.SECONDS));
    }

    private Link takeLink(CompletableFuture<QuicLink> done) {
        dialling = null;
        try {
            link = done.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof UserError explained ? explained : e;
        }
        link.setConditions(conditions);
        return link;
    }
}
