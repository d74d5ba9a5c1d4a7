package dev.madang.app;

import dev.madang.app.host.Flags;
import dev.madang.app.host.Report;
import dev.madang.net.Authenticator;
import dev.madang.net.quic.QuicListener;
import dev.madang.net.server.Server;
import dev.madang.world.Simulation;
import java.security.SecureRandom;

/** A match that clients can join: a host's, or a dedicated server's. */
final class ServedMatch extends LocalMatch {
    private final Server server;

    private ServedMatch(Simulation simulation, Server server) {
        super(simulation);
        this.server = server;
    }

    static Match open(Simulation simulation, Flags flags, Authenticator authenticator) {
        QuicListener listener = QuicListener.open(flags.bind(), flags.port(), flags.conditions(), flags.access());
        Server server = new Server(simulation, listener, authenticator, new SecureRandom()::nextLong);
        System.out.println(listener.joinAddress());
        return new ServedMatch(simulation, server);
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
    public void close() {
        server.close();
    }
}
