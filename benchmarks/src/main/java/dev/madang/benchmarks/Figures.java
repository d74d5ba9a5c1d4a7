package dev.madang.benchmarks;

/**
 * What a row measured, in its unit; lower is better.
 *
 * @param note one line to print below the table, or empty
 */
public record Figures(double ours, double peer, String note) {
    public Figures {
        if (!(ours >= 0 && peer > 0 && Double.isFinite(ours + peer))) {
            throw new IllegalArgumentException(
                    "Ours is " + ours + " and the peer's is " + peer + ", which is no result");
        }
    }

    public Figures(double ours, double peer) {
        this(ours, peer, "");
    }

    double ratio() {
        return ours / peer;
    }
}
