package dev.madang.benchmarks.net;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;

/** Every byte that the server hands the transport for one client of the swarm. */
public final class SwarmBytesRow extends Row {
    private static final int BASELINE_AGE = 3;

    private final boolean curved;

    public SwarmBytesRow(boolean curved) {
        super(
                curved ? "swarm-curved" : "swarm-straight",
                "bytes",
                "Kryo 5.7.1, changed entities as shorts",
                curved ? 0.30 : 0.11);
        this.curved = curved;
    }

    @Override
    protected Figures measure() {
        SwarmMatch match = new SwarmMatch(curved);
        match.join(BASELINE_AGE);
        for (int i = 0; i < SwarmMatch.WARM_UP; i++) {
            match.snapshot();
        }
        long before = match.server.totals().bytesOut();
        double peer = 0;
        for (int i = 0; i < SwarmMatch.SNAPSHOTS; i++) {
            match.snapshot();
            match.checkClients();
            peer += match.kryo.write(BASELINE_AGE);
            match.kryo.checkLastWrite();
        }
        return new Figures(
                (double) (match.server.totals().bytesOut() - before) / SwarmMatch.SNAPSHOTS,
                peer / SwarmMatch.SNAPSHOTS);
    }
}
