package dev.madang.benchmarks.net;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;

/** What a correction by ten ticks costs a client that predicts a whole world, beside ten ticks of that world on its server. */
public final class RollbackRow extends Row {
    private static final int TICKS = 10;
    private static final int WARM_UP = 600;
    private static final int FRAMES = 600;

    /** The link on which a snapshot is ten ticks behind the prediction. */
    private static final Conditions LINK = Conditions.lag(150);

    private final DoubleList corrected = new DoubleArrayList();
    private final DoubleList plain = new DoubleArrayList();
    private final DoubleList peer = new DoubleArrayList();

    public RollbackRow() {
        super("rollback", "ms", "Ten plain ticks of that world", 1.3);
    }

    @Override
    protected Figures measure() {
        SwarmMatch.ENGINE_LOG.setLevel(Level.WARNING);
        Simulation served = withBots(Scrum.CHARACTERS - 1);
        Simulation alone = withBots(Scrum.CHARACTERS);
        SimulatedNetwork network = new SimulatedNetwork(1);
        Server server = new Server(served, network, Authenticator.OPEN, () -> 1);
        Client client = new Client(
                Scrum.class,
                network.connect(() -> LINK),
                Scrum.wanderer(Scrum.CHARACTERS - 1),
                Introduction.ofStranger(""));
        for (int frame = -WARM_UP; frame < FRAMES; frame++) {
            if (frame == 0) {
                List.of(corrected, plain, peer).forEach(List::clear);
            }
            network.advance(1.0 / 60);
            server.step();
            client.advance(
                    1.0 / 60,
                    step -> time(
                            step, Objects.requireNonNull(client.simulation()).world()));
            // It runs in bursts as a correction does, so that neither side has the warmer cache.
            if (frame % TICKS == 0) {
                long start = SwarmMatch.cpuNanos();
                alone.step(TICKS);
                peer.add((double) (SwarmMatch.cpuNanos() - start));
            }
        }
        checkWork(Objects.requireNonNull(client.simulation()).world(), client);
        return new Figures(medianMillis(corrected) - medianMillis(plain), medianMillis(peer));
    }

    private static Simulation withBots(int count) {
        Simulation simulation = Simulation.start(Scrum.class, 1);
        for (int bot = 0; bot < count; bot++) {
            simulation.joinBot(Scrum.wanderer(bot));
        }
        return simulation;
    }

    /** A frame with a correction also predicts one new tick, which is taken off later. */
    private boolean time(Runnable step, World world) {
        Scrum rules = world.rules(Scrum.class);
        long before = rules.ticksRun;
        long start = SwarmMatch.cpuNanos();
        step.run();
        double nanos = (double) (SwarmMatch.cpuNanos() - start);
        if (rules.ticksRun - before == TICKS + 1) {
            corrected.add(nanos);
        } else if (rules.ticksRun - before == 1) {
            plain.add(nanos);
        }
        return true;
    }

    private void checkWork(World world, Client client) {
        check(corrected.size() > FRAMES / 3, "only " + corrected.size() + " frames were corrected by ten ticks");
        check(world.all(Scrum.Shover.class).size() == Scrum.CHARACTERS, "a character is missing");
        List<Scrum.Crate> crates = world.all(Scrum.Crate.class);
        check(
                crates.size() == Scrum.CRATES && crates.stream().noneMatch(crate -> crate.body.isSleeping()),
                "a crate is missing or asleep");
        float error = client.totals().othersError();
        // Drawn in the past, a character would be over 1 m off.
        check(error < 0.5f, "the client strays " + error + " m from the server");
    }

    private static double medianMillis(DoubleList nanos) {
        double[] sorted = nanos.doubleStream().sorted().toArray();
        return sorted[sorted.length / 2] / 1e6;
    }
}
