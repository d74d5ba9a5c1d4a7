package dev.madang.benchmarks.net;

import static java.util.stream.Collectors.toMap;

import dev.madang.benchmarks.Row;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.StateClass;
import dev.madang.math.Vec2;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.quic.QuicDialer;
import dev.madang.net.internal.quic.QuicListener;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;

/** The crowd on a server with 200 clients over QUIC on loopback, in real time. */
final class CrowdMatch implements AutoCloseable {
    static final int CLIENTS = 200;

    private static final int JOINING_AT_ONCE = 25;
    private static final long TICK_NANOS = 1_000_000_000 / 60;

    record Measurement(
            double meanMillis,
            double p99Millis,
            double bytesPerSecond,
            double fewestSnapshotsPerSecond,
            long heapBytes) {}

    private final Simulation simulation;
    private final Server server;
    private final Client real;
    private final List<LightClient> light = new ArrayList<>();
    private final List<Long> pawns = new ArrayList<>();

    CrowdMatch(int still) {
        SwarmMatch.ENGINE_LOG.setLevel(Level.WARNING);
        simulation = Simulation.start(Crowd.class, 1, crowd -> crowd.still = still);
        QuicListener listener = QuicListener.open("127.0.0.1", 0, Conditions.PERFECT);
        server = new Server(simulation, listener, Authenticator.OPEN, () -> 1);
        real = new Client(Crowd.class, dial(listener), pawn -> new Crowd.Heading(Vec2.X), Introduction.ofStranger(""));
        // The real client has the first player.
        awaitPlayers();
        while (light.size() < CLIENTS - 1) {
            light.add(new LightClient(Crowd.class, Engine.of(simulation).catalog(), dial(listener)));
            if (light.size() % JOINING_AT_ONCE == 0 || light.size() == CLIENTS - 1) {
                awaitPlayers();
            }
        }
        Map<Long, Long> pawnsByPlayer = simulation.world().all(Player.class).stream()
                .collect(toMap(
                        Player::id,
                        player -> Objects.requireNonNull(player.pawn()).id()));
        light.forEach(client -> pawns.add(Objects.requireNonNull(pawnsByPlayer.get(client.playerId))));
    }

    /** Plays for some seconds of game time, at 60 ticks a second or as near as the machine can. */
    Measurement play(int seconds) {
        long bytesBefore = server.totals().bytesOut();
        light.forEach(client -> client.snapshots = 0);
        long[] nanos = new long[seconds * 60];
        long start = System.nanoTime();
        for (int i = 0; i < nanos.length; i++) {
            nanos[i] = tick(start + (i + 1) * TICK_NANOS);
        }
        double elapsed = (System.nanoTime() - start) / 1e9;
        Arrays.sort(nanos);
        System.gc();
        return new Measurement(
                Arrays.stream(nanos).average().orElseThrow() / 1e6,
                nanos[nanos.length * 99 / 100] / 1e6,
                (double) (server.totals().bytesOut() - bytesBefore) / CLIENTS / seconds,
                light.stream().mapToInt(client -> client.snapshots).min().orElseThrow() / elapsed,
                Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }

    /** Checks that the real client has the trees around it, exactly, and none far off. */
    void check() {
        World world = Objects.requireNonNull(real.simulation(), "the client is not playing")
                .world();
        Pawn<?> own = Objects.requireNonNull(
                simulation.world().all(Player.class).get(0).pawn());
        for (Crowd.Tree tree : simulation.world().all(Crowd.Tree.class)) {
            float distance = tree.transform().xy().distanceTo(own.transform().xy());
            Crowd.Tree copy = Ref.to(tree).get(world);
            Row.check(
                    copy == null
                            ? distance > 0.9f * Crowd.RADIUS
                            : distance < 1.15f * Crowd.RADIUS
                                    && copy.transform()
                                            .xy()
                                            .equals(tree.transform().xy()),
                    "the client is wrong about a tree " + distance + " m away");
        }
        Row.check(simulation.world().rewindableSeconds() > 1, "there is no history");
        Row.check(light.stream().allMatch(client -> client.channel.closedBecause() == null), "a client was dropped");
    }

    @Override
    public void close() {
        server.close();
        real.close();
        light.forEach(client -> client.channel.close("done"));
    }

    private void awaitPlayers() {
        while (Engine.of(simulation).state().count(Player.class) <= light.size()
                || light.stream().anyMatch(client -> client.playerId == 0)) {
            tick(System.nanoTime() + TICK_NANOS);
            Row.check(server.totals().refusedClients() == 0, "a client was turned away");
        }
    }

    /** Runs one tick of everything, waits until a time, and returns the server's CPU time. */
    private long tick(long until) {
        long start = SwarmMatch.cpuNanos();
        server.step();
        long took = SwarmMatch.cpuNanos() - start;
        for (int i = 0; i < light.size(); i++) {
            Crowd.Heading heading = new Crowd.Heading(
                    Vec2.fromAngle(137.5f * i + (float) simulation.world().tick() / 6));
            light.get(i)
                    .tick(
                            pawns.isEmpty() ? 0 : pawns.get(i),
                            pawns.isEmpty() ? null : StateClass.of(Crowd.Visitor.class),
                            heading);
        }
        real.advance(1.0 / 60, step -> {
            step.run();
            return true;
        });
        LockSupport.parkNanos(until - System.nanoTime());
        return took;
    }

    private static Link dial(QuicListener listener) {
        return QuicDialer.connect(listener.joinAddress(), 0, Conditions.PERFECT);
    }
}
