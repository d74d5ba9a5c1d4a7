package dev.madang.benchmarks.net;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import java.util.Locale;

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
        Figures coarse = measure(false);
        String note = String.format(
                Locale.ROOT,
                "%.0f bytes at the default precision",
                measure(true).ours());
        return new Figures(coarse.ours(), coarse.peer(), note);
    }

    private Figures measure(boolean atDefaultPrecision) {
        SwarmMatch match = new SwarmMatch(swarm -> {
            swarm.curved = curved;
            swarm.atDefaultPrecision = atDefaultPrecision;
        });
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
