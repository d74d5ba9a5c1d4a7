package dev.madang.net.internal.server;

/**
 * When a version that has not been acknowledged goes out again, for an actor that is updated less often than snapshots go.
 *
 * @param snapshotInterval in frames
 * @param copies how many snapshots in a row it takes to outlast the link's loss
 * @param overdue the frames after which an acknowledgement is late
 */
record ResendSchedule(int snapshotInterval, int copies, double overdue) {
    /** The copies take at most half the snapshots between two updates, so that a slow actor stays a cheap one. */
    boolean isDue(long sinceVersion, long sinceSending, double updateInterval) {
        return sinceVersion + snapshotInterval <= Math.min((double) copies * snapshotInterval, updateInterval / 2)
                || sinceSending >= Math.min(updateInterval, overdue);
    }
}
