package dev.madang.app.internal.match;

import dev.madang.app.Matches;
import dev.madang.app.internal.fleet.Hosting;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.app.internal.launch.Report;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.record.Recipient;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.internal.quic.QuicListener;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Transport;
import dev.madang.world.Simulation;
import java.security.SecureRandom;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A match that clients can join: a host's, or a dedicated server's. */
final class ServedMatch extends LocalMatch implements NetworkStatus {
    /** How long an ended match goes on, paused, so that its last state and messages reach the clients. */
    private static final double FAREWELL_SECONDS = 2;

    private static final System.Logger LOG = System.getLogger("dev.madang.app");

    private final Run run;
    private final Server server;
    private final Transport.Host listener;
    private final Hosting hosting;
    private @Nullable Advertising advertising;
    private String printedAddress;
    private double secondsSinceUpdate;
    private Conditions conditions;
    private double secondsSinceEnd;
    private boolean finished;

    private ServedMatch(Run run, Simulation simulation, Server server, Transport.Host listener) {
        super(simulation);
        this.run = run;
        this.server = server;
        this.listener = listener;
        conditions = run.flags().conditions();
        printedAddress = listener.joinAddress();
        hosting = new Hosting(run, simulation, server, printedAddress);
    }

    /** Takes the listener over. {@code advertising} gives null unless the match is discoverable. */
    static Match open(
            Simulation simulation,
            Transport.Host listener,
            Run run,
            Authenticator authenticator,
            Supplier<@Nullable Advertising> advertising) {
        Server server = new Server(simulation, listener, authenticator, new SecureRandom()::nextLong);
        try {
            ServedMatch match = new ServedMatch(run, simulation, server, listener);
            match.advertising = advertising.get();
            if (listener instanceof QuicListener quic && !quic.otherPlaces().isEmpty()) {
                LOG.log(
                        System.Logger.Level.INFO,
                        "The server also answers, with the same key, at " + String.join(", ", quic.otherPlaces()));
            }
            System.out.println(match.hosting.printable(match.printedAddress));
            return match;
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        secondsSinceEnd += simulation().hasEnded() ? seconds : 0;
        super.advance(seconds, step -> {
            boolean ran = stepper.test(step);
            if (ran) {
                hosting.tickTook(run.lastTickNanos());
            }
            return ran;
        });
        hosting.heartbeat(seconds);
        secondsSinceUpdate += seconds;
        if (secondsSinceUpdate >= 1) {
            secondsSinceUpdate = 0;
            updateAddresses();
        }
        return !isOver();
    }

    private void updateAddresses() {
        String address = listener.joinAddress();
        if (!address.equals(printedAddress)) {
            printedAddress = address;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The join address has changed; give the new one to those who have yet to join");
            System.out.println(hosting.printable(address));
        }
        if (advertising != null) {
            advertising.update();
        }
    }

    @Override
    public Matches.Role role() {
        return Matches.Role.HOST;
    }

    @Override
    boolean isOver() {
        return simulation().hasEnded()
                ? server.clients() == 0 || secondsSinceEnd >= FAREWELL_SECONDS
                : hosting.isAbandoned();
    }

    @Override
    void step() {
        server.step();
    }

    @Override
    public void fill(Report report) {
        report.bytesIn = server.totals().bytesIn();
        report.bytesOut = server.totals().bytesOut();
    }

    @Override
    public String joinAddress() {
        return listener.joinAddress();
    }

    @Override
    public Figures figures() {
        Server.Totals totals = server.totals();
        return new Figures(totals.bytesIn(), totals.bytesOut(), 0, 0, 0, "");
    }

    @Override
    public Map<Long, Recipient> predictorsOf(long actorId) {
        return server.predictorsOf(actorId);
    }

    @Override
    public Traffic traffic() {
        return server.traffic();
    }

    @Override
    public Conditions conditions() {
        return conditions;
    }

    @Override
    public void setConditions(Conditions conditions) {
        this.conditions = conditions;
        if (listener instanceof QuicListener quic) {
            quic.setConditions(conditions);
        }
    }

    @Override
    public void finish() {
        finished = true;
        hosting.finish();
    }

    @Override
    public void close() {
        if (advertising != null) {
            advertising.close();
        }
        try (hosting) {
            if (finished) {
                server.close();
            } else {
                server.fail();
            }
        }
    }
}
