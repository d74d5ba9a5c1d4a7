package dev.madang.app.internal.match;

import dev.madang.UserError;
import dev.madang.app.Matches;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.app.internal.launch.Report;
import dev.madang.internal.players.Seat;
import dev.madang.internal.record.Recipient;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.internal.quic.QuicLink;
import dev.madang.net.internal.quic.ServerGone;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.Transport;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A match on a server in another process. */
final class JoinedMatch implements Match, NetworkStatus {

    private static final double REDIAL_SECONDS = 1;

    private final Supplier<CompletableFuture<Link>> dialer;
    private final Function<Link, Client> connector;
    private Conditions conditions;
    private @Nullable Attempt<Link> dialling;
    private @Nullable Link link;
    private @Nullable Client client;
    private double secondsAway;
    private double secondsToRedial;
    private boolean reconnecting;
    private boolean hasPlayed;

    /** Why the last attempt to come back has failed. */
    private @Nullable ConnectionError redialFailure;

    private JoinedMatch(
            Supplier<CompletableFuture<Link>> dialer, Function<Link, Client> connector, Conditions conditions) {
        this.dialer = dialer;
        this.connector = connector;
        this.conditions = conditions;
    }

    /** Returns a match that dials when it first advances. */
    static Match open(
            Class<? extends GameRules<?>> rules,
            Transport transport,
            String address,
            Conditions conditions,
            Controller controller,
            Introduction introduction) {
        return new JoinedMatch(
                () -> transport.connect(address),
                link -> new Client(rules, link, controller, introduction),
                conditions);
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        if (client != null) {
            return advance(client, seconds, stepper);
        }
        if (dialling == null) {
            dial();
        } else if (dialling.isDone()) {
            client = connector.apply(takeLink(dialling));
        }
        return true;
    }

    @Override
    public Matches.Role role() {
        return Matches.Role.CLIENT;
    }

    @Override
    public Matches.Phase phase() {
        if (client == null) {
            return Matches.Phase.CONNECTING;
        }
        return reconnecting
                ? Matches.Phase.RECONNECTING
                : client.simulation() == null ? Matches.Phase.JOINING : Matches.Phase.PLAYING;
    }

    boolean isRelayed() {
        return link != null && link.isRelayed();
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
            report.path = isRelayed() ? "relayed" : "direct";
        }
    }

    @Override
    public Matches.Outcome outcome() {
        return client != null && client.endReason() == EndReason.MATCH_ENDED
                ? ENDED
                : new Matches.Outcome(List.of(EndReason.SERVER_STOPPED), "The server has stopped.");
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
        if (link instanceof QuicLink quic) {
            quic.setConditions(conditions);
        }
    }

    @Override
    public void close() {
        if (dialling != null) {
            dialling.cancel();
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
        if (reason == null && client.simulation() != null) {
            secondsAway = 0;
            reconnecting = false;
            redialFailure = null;
        } else {
            secondsAway += seconds;
        }
        if (reason == null) {
            return true;
        }
        if (secondsAway < client.reconnectSeconds()) {
            redial(client, reason, seconds);
            return true;
        }
        if (hasPlayed
                && (client.endReason() == EndReason.MATCH_ENDED || client.endReason() == EndReason.SERVER_STOPPED)) {
            System.err.println(outcome().detail());
            return false;
        }
        throw disconnection(client, reason);
    }

    private ConnectionError disconnection(Client client, String reason) {
        EndReason kind = client.endReason();
        String line = (hasPlayed ? "Disconnected: " : "Cannot join: ") + reason;
        if (kind == EndReason.KICKED || kind == EndReason.REFUSED) {
            return new Outcomes.Dismissal(kind, line, kind == EndReason.REFUSED ? reason : Seat.ownWordsOf(reason));
        }
        if (!hasPlayed || client.reconnectSeconds() == 0) {
            return new ConnectionError(kind, line);
        }
        line += ", and the " + client.reconnectSeconds() + " s in which a player can come back are over";
        if (redialFailure == null || redialFailure.reasons().contains(EndReason.NO_ANSWER)) {
            return new ConnectionError(kind, line);
        }
        return new ConnectionError(
                Stream.concat(Stream.of(kind), redialFailure.reasons().stream())
                        .distinct()
                        .toList(),
                line + "; " + redialFailure.line());
    }

    private void redial(Client client, String reason, double seconds) {
        if (!reconnecting) {
            reconnecting = true;
            System.err.println("Reconnecting, as " + reason);
        }
        secondsToRedial -= seconds;
        if (dialling == null && secondsToRedial <= 0) {
            dial();
        } else if (dialling != null && dialling.isDone()) {
            try {
                client.reconnect(takeLink(dialling));
            } catch (ServerGone e) {
                throw new ConnectionError(
                        EndReason.SERVER_STOPPED,
                        "Disconnected: the server is no longer running; start it, and join again");
            } catch (UserError e) {
                redialFailure = e instanceof ConnectionError explained ? explained : null;
                secondsToRedial = REDIAL_SECONDS;
            }
        }
    }

    private void dial() {
        dialling = new Attempt<>(dialer.get(), late -> late.close("the player gave up joining"));
    }

    private Link takeLink(Attempt<Link> done) {
        dialling = null;
        Link opened = done.await();
        link = opened;
        setConditions(conditions);
        return opened;
    }
}
