package dev.madang.benchmarks;

import org.jspecify.annotations.Nullable;

/** One line of the table: the same work, done by the engine and by a peer. List each in {@link Rows}. */
public abstract class Row {
    final String name;
    final String unit;
    final String peerName;
    /** The most that ours ÷ peer may be. */
    final double target;

    protected Row(String name, String unit, String peerName, double target) {
        this.name = name;
        this.unit = unit;
        this.peerName = peerName;
        this.target = target;
    }

    /**
     * Names a folder of jars that this row alone gets, which the pom fills under {@code peers/}. The row's own class is
     * also loaded without them, so keep the peer's code in a nested class.
     */
    protected @Nullable String peerFolder() {
        return null;
    }

    /** Measures both sides, in a JVM of this row's own and within 45 seconds. It throws if either skipped the work. */
    protected abstract Figures measure() throws Exception;

    /** Fails the row unless what shows that the work was done holds. */
    public static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException("The work was not done: " + otherwise);
        }
    }
}
