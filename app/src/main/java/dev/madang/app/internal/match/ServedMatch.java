package dev.madang.app.internal.match;

import dev.madang.app.internal.fleet.Hosting;
import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.app.internal.launch.Report;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.record.Recipient;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.internal.quic.QuicListener;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.world.Simulation;
import java.security.SecureRandom;
import java.util.Map;
import java.util.function.Predicate;

/** A match that clients can join: a host's, or a dedicated server's. */
final class ServedMatch extends LocalMatch implements NetworkStatus {
    /** How long an ended match goes on, paused, so that its last state and messages reach the clients. */
    private static final double FAREWELL_SECONDS = 2;

    private final Run run;
    private final Server server;
    private final QuicListener listener;
    private final Hosting hosting;
    private Conditions conditions;
    private double secondsSinceEnd;
    private boolean finished;

    private ServedMatch(Run run, Simulation simulation, Server server, QuicListener listener) {
        super(simulation);
        this.run = run;
        this.server = server;
        this.listener = listener;
        conditions = run.flags().conditions();
        hosting = new Hosting(run, simulation, server, listener.joinAddress());
    }

    static Match open(Simulation simulation, String bindIp, int port, Run run, Authenticator authenticator) {
        Flags flags = run.flags();
        QuicListener listener = QuicListener.open(bindIp, port, flags.conditions(), flags.access());
        Server server = new Server(simulation, listener, authenticator, new SecureRandom()::nextLong);
        try {
            ServedMatch match = new ServedMatch(run, simulation, server, listener);
            System.out.println(match.hosting.addressToPrint());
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
        return !isOver();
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
        listener.setConditions(conditions);
    }

    @Override
    public void finish() {
        finished = true;
        hosting.finish();
    }

    @Override
    public void close() {
        try (hosting) {
            if (finished) {
                server.close();
            } else {
                server.fail();
            }
        }
    }
}
