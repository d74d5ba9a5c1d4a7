package dev.madang.internal;

import dev.madang.state.Grid;

/** The last cells of a grid that have changed, by their indexes row by row. It is not state. */
public final class CellLog {
    private static final int KEPT = 4096;

    private final int[] indexes = new int[KEPT];
    private long revision;

    /** Nothing is known of the changes before this revision. */
    private long knownFrom;

    public long revision() {
        return revision;
    }

    public void changed(int index) {
        indexes[(int) (revision++ % KEPT)] = index;
    }

    public void allChanged() {
        knownFrom = ++revision;
    }

    /** Does what {@link Grid#forEachChangeSince} does. */
    public boolean forEachSince(long since, int width, Grid.CellVisitor visitor) {
        if (since < knownFrom || since > revision || revision - since > KEPT) {
            return false;
        }
        for (long at = since, end = revision; at < end; at++) {
            int index = indexes[(int) (at % KEPT)];
            visitor.visit(index % width, index / width);
        }
        return true;
    }
}
