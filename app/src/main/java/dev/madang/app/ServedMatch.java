package dev.madang.app;

import dev.madang.app.host.Flags;
import dev.madang.app.host.Report;
import dev.madang.app.host.Wire;
import dev.madang.net.Authenticator;
import dev.madang.net.quic.QuicListener;
import dev.madang.net.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Traffic;
import dev.madang.world.Simulation;
import java.security.SecureRandom;

/** A match that clients can join: a host's, or a dedicated server's. */
final class ServedMatch extends LocalMatch implements Wire {
    private final Server server;
    private final QuicListener listener;
    private Conditions conditions;

    private ServedMatch(Simulation simulation, Server server, QuicListener listener, Conditions conditions) {
        super(simulation);
        this.server = server;
        this.listener = listener;
        this.conditions = conditions;
    }

    static Match open(Simulation simulation, String bindIp, int port, Flags flags, Authenticator authenticator) {
        QuicListener listener = QuicListener.open(bindIp, port, flags.conditions(), flags.access());
        Server server = new Server(simulation, listener, authenticator, new SecureRandom()::nextLong);
        System.out.println(listener.joinAddress());
        return new ServedMatch(simulation, server, listener, flags.conditions());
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
        return new Figures(totals.bytesIn(), totals.bytesOut(), 0, 0, "");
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
    public void close() {
        server.close();
    }
}
