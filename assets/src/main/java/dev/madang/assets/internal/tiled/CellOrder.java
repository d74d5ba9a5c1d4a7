package dev.madang.assets.internal.tiled;

/** Numbers cells in the order that they are drawn in: row by row, from one of the four corners. */
public record CellOrder(int columns, int rows, boolean leftwards, boolean downwards) {
    static final int MAX_SIDE = Short.MAX_VALUE;

    /** Takes a column to its place in the order, and back. */
    public int across(int column) {
        return leftwards ? columns - 1 - column : column;
    }

    public int along(int row) {
        return downwards ? rows - 1 - row : row;
    }

    public long key(int column, int row) {
        return pack(across(column), along(row));
    }

    /** Puts two places in the order into the high half of a key. */
    public static long pack(int across, int along) {
        return (long) along << 48 | (long) across << 32;
    }
}
