package dev.madang.benchmarks.net;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import java.util.Locale;

/** The server's tick with 45,000 still actors, against the same with 3,000. */
public final class CrowdRow extends Row {
    public CrowdRow() {
        super("crowd", "ms a tick", "The same with 3,000 still actors", 1.5);
    }

    @Override
    protected Figures measure() {
        // The first match also warms up the JIT for both, as does the time that its clients take to join.
        CrowdMatch.Measurement many = measure(45_000, 8);
        CrowdMatch.Measurement few = measure(3000, 3);
        boolean holds =
                many.p99Millis() < 1000.0 / 60 && many.heapBytes() < 1 << 30 && many.fewestSnapshotsPerSecond() > 29.5;
        return new Figures(
                many.meanMillis(),
                few.meanMillis(),
                String.format(
                        Locale.ROOT,
                        "p99 %.1f ms, heap %d MB with the clients', at least %.1f snapshots a second, %.0f bytes a second a client;"
                                + " the second condition %s",
                        many.p99Millis(),
                        many.heapBytes() >> 20,
                        many.fewestSnapshotsPerSecond(),
                        many.bytesPerSecond(),
                        holds ? "holds" : "DOES NOT HOLD"));
    }

    private static CrowdMatch.Measurement measure(int still, int warmUpSeconds) {
        try (CrowdMatch match = new CrowdMatch(still)) {
            match.play(warmUpSeconds);
            CrowdMatch.Measurement measurement = match.play(7);
            match.check();
            return measurement;
        }
    }
}
