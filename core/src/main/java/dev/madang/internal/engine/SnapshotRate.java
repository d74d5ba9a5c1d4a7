package dev.madang.internal.engine;

/** How often a server sends state, in frames. Lag compensation needs it as much as the network does. */
public final class SnapshotRate {
    private static final int SNAPSHOTS_PER_SECOND = 30;
    /** Half the age that a baseline may have. */
    private static final int LONGEST_INTERVAL = 32;

    private SnapshotRate() {}

    /** Returns the frames from one snapshot to the next. */
    public static int snapshotInterval(int tickRate) {
        return Math.max(1, tickRate / SNAPSHOTS_PER_SECOND);
    }

    /**
     * Returns the frames from one update of an actor to the next, on average. Updates go with snapshots, so 20 a second is
     * two in every three. The full rate keeps to whole snapshots, however many a second the tick rate makes those.
     */
    public static double updateInterval(int tickRate, float frequency) {
        int interval = snapshotInterval(tickRate);
        double snapshots = (double) tickRate / frequency / interval;
        return interval
                * Math.max(
                        1,
                        Math.min(
                                frequency >= SNAPSHOTS_PER_SECOND ? Math.round(snapshots) : snapshots,
                                Math.floorDiv(LONGEST_INTERVAL, interval)));
    }

    /** Returns how many frames further in the past than others a client shows an actor that is updated less often. */
    public static int extraDelay(int tickRate, float frequency) {
        int interval = snapshotInterval(tickRate);
        return interval * (int) Math.ceil(updateInterval(tickRate, frequency) / interval - 1.001);
    }
}
