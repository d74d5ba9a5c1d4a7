package dev.madang.app;

import dev.madang.app.host.Flags;
import dev.madang.app.host.Report;
import dev.madang.engine.UserError;
import dev.madang.net.client.Client;
import dev.madang.net.quic.QuicDialer;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A match on a server in another process. */
final class JoinedMatch implements Match {
    private final Client client;

    private JoinedMatch(Client client) {
        this.client = client;
    }

    static Match open(Class<? extends GameRules<?>> rules, String address, Flags flags, Controller controller) {
        return new JoinedMatch(
                new Client(rules, QuicDialer.connect(address, flags.port(), flags.conditions()), controller));
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        client.advance(seconds, stepper::test);
        String reason = client.closedBecause();
        if (reason == null) {
            return true;
        }
        if (client.simulation() == null) {
            throw new UserError("Cannot join: " + reason);
        }
        if (!client.serverStopped()) {
            throw new UserError("Disconnected: " + reason);
        }
        System.err.println("The server has stopped.");
        return false;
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
