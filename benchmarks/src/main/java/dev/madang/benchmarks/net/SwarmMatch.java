package dev.madang.benchmarks.net;

import dev.madang.benchmarks.Row;
import dev.madang.internal.engine.Engine;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The swarm on a server, with one real client and any number of light ones, and Kryo doing the same beside it. */
final class SwarmMatch {
    static final int WARM_UP = 100;
    static final int SNAPSHOTS = 1700;

    /** Held, or the logging system would forget the level. */
    static final Logger ENGINE_LOG = Logger.getLogger("dev.madang");

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    final KryoSwarm kryo = new KryoSwarm();
    final Server server;
    /** The CPU time of the server's steps so far. */
    long serverNanos;

    private final Simulation simulation;
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final List<LightClient> light = new ArrayList<>();
    private final NavigableMap<Long, SwarmFrame> frames = new TreeMap<>();
    private @Nullable Client real;

    SwarmMatch(Consumer<Swarm> setup) {
        ENGINE_LOG.setLevel(Level.WARNING);
        simulation = Simulation.start(Swarm.class, 1, setup);
        server = new Server(simulation, network, Authenticator.OPEN, () -> 1);
    }

    static long cpuNanos() {
        return THREADS.getCurrentThreadCpuTime();
    }

    /** Adds a client whose acknowledgements make each baseline so many snapshots old. The first is the real one. */
    void join(int baselineAge) {
        Conditions conditions = Conditions.lag(baselineAge * 2000.0 / 60 - 2);
        Link link = network.connect(() -> conditions);
        if (real == null) {
            real = new Client(Swarm.class, link, Controller.IDLE, Introduction.ofStranger(""));
        } else {
            light.add(new LightClient(Swarm.class, Engine.of(simulation).catalog(), link));
        }
    }

    /** Runs the two ticks up to the next snapshot. */
    void snapshot() {
        for (int tick = 0; tick < 2; tick++) {
            network.advance(1.0 / 60);
            long start = cpuNanos();
            server.step();
            serverNanos += cpuNanos() - start;
            light.forEach(client -> client.tick(0, null, null));
            if (real != null) {
                real.advance(1.0 / 60, step -> {
                    step.run();
                    return true;
                });
            }
        }
        SwarmFrame frame = SwarmFrame.of(simulation.world());
        // Reading the units marked them, and capturing them again is no work of the server's.
        simulation.stateHash();
        frames.put(simulation.world().tick(), frame);
        frames.headMap(simulation.world().tick() - 60).clear();
        kryo.take(frame);
    }

    void checkClients() {
        Simulation shown = Objects.requireNonNull(real).simulation();
        Row.check(shown != null && real.closedBecause() == null, "the client is not playing");
        SwarmFrame.check(Objects.requireNonNull(shown).world(), tick -> Objects.requireNonNull(frames.get(tick)));
        Row.check(
                light.stream().allMatch(client -> client.channel.closedBecause() == null && client.snapshots > 50),
                "a client gets no snapshots");
    }
}
