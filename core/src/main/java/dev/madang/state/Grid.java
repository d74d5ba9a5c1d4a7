package dev.madang.state;

/**
 * A rectangle of cells that can be read, and that tells which have changed. Paths, lights and maps keep what they have worked out
 * from one, and follow it through edits, corrections and rewinds alike. Cells count from (0, 0). Use it on the world's thread.
 */
public interface Grid<T> {
    /** Takes a cell's place. */
    interface CellVisitor {
        void visit(int x, int y);
    }

    /** Returns how many cells there are along X. */
    int width();

    /** Returns how many cells there are along Y. */
    int height();

    /**
     * Returns a cell's value.
     *
     * @throws IndexOutOfBoundsException if the place is outside the grid
     */
    T get(int x, int y);

    /** Tells whether there is a cell at a place, as before a look at a neighbour. */
    default boolean contains(int x, int y) {
        return x >= 0 && x < width() && y >= 0 && y < height();
    }

    /** Returns a number that rises whenever a cell of this object may have changed. It is not state, so no rule may depend on its value. */
    long revision();

    /**
     * Shows each cell that may have changed since a {@link #revision}, perhaps more than once, and returns true. If there are too many
     * to remember, it shows none and returns false: read the whole grid again, and its size.
     */
    boolean forEachChangeSince(long revision, CellVisitor visitor);
}
