package dev.madang.benchmarks.net;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import java.util.Locale;

/** What 64 clients add to the server's two ticks: reading their packets, and making their snapshots. */
public final class SwarmCpuRow extends Row {
    private static final int CLIENTS = 64;
    /** The JIT needs longer than the bytes do. */
    private static final int WARM_UP = 600;

    public SwarmCpuRow() {
        super("swarm-cpu", "ms", "Kryo 5.7.1, once for each connection", 1.0);
    }

    @Override
    protected Figures measure() {
        SwarmMatch crowded = new SwarmMatch(swarm -> {});
        SwarmMatch empty = new SwarmMatch(swarm -> {});
        for (int client = 0; client < CLIENTS; client++) {
            crowded.join(ageOf(client));
        }
        long peerNanos = 0;
        for (int i = -WARM_UP; i < SwarmMatch.SNAPSHOTS; i++) {
            if (i == 0) {
                crowded.serverNanos = 0;
                empty.serverNanos = 0;
                peerNanos = 0;
            }
            crowded.snapshot();
            empty.snapshot();
            long start = SwarmMatch.cpuNanos();
            for (int client = 0; client < CLIENTS; client++) {
                crowded.kryo.write(ageOf(client));
            }
            peerNanos += SwarmMatch.cpuNanos() - start;
            if (i >= 0 && i % 20 == 0) {
                crowded.checkClients();
                crowded.kryo.checkLastWrite();
            }
        }
        double with = millisEach(crowded.serverNanos);
        double without = millisEach(empty.serverNanos);
        return new Figures(
                with - without,
                millisEach(peerNanos),
                String.format(
                        Locale.ROOT, "two ticks take %.3f ms with the clients, and %.3f ms with none", with, without));
    }

    private static int ageOf(int client) {
        return 1 + client % 6;
    }

    private static double millisEach(long nanos) {
        return nanos / 1e6 / SwarmMatch.SNAPSHOTS;
    }
}
