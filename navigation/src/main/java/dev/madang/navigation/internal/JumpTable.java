package dev.madang.navigation.internal;

/**
 * For each of the four straight directions, a bit for each cell at which a run must stop, so that a search passes 64 cells at a
 * time. A run stops at a wall, just past a wall's corner, and where costs differ. A bit depends on its cell's neighbours alone.
 */
public final class JumpTable {
    private final CostMap map;

    /** Row by row, so that a cell is its own index. */
    private long[] east = {}, west = {};

    /** Column by column. */
    private long[] north = {}, south = {};

    /** Whether an open neighbour has another cost. Then any turn may be the cheapest. */
    private boolean[] mixed = {};

    public JumpTable(CostMap map) {
        this.map = map;
    }

    /** Follows the map's changes. */
    public void update() {
        if (map.allChanged) {
            if (mixed.length != map.size()) {
                mixed = new boolean[map.size()];
                east = new long[map.size() / 64 + 1];
                west = new long[east.length];
                north = new long[east.length];
                south = new long[east.length];
            }
            for (int cell = 0; cell < map.size(); cell++) {
                refresh(cell);
            }
            return;
        }
        for (int i = 0; i < map.changed.size(); i++) {
            int cell = map.changed.getInt(i);
            refresh(cell);
            for (int direction = 0; direction < 8; direction++) {
                refresh(cell + map.offset(direction));
            }
        }
    }

    boolean isMixed(int cell) {
        return mixed[cell];
    }

    /** Returns a cell's index when counted column by column. */
    int transposed(int x, int y) {
        return (x + 1) * (map.height + 2) + y + 1;
    }

    /** Returns the number of steps in a straight direction to the next stop. */
    int run(int cell, int transposed, int direction) {
        return switch (direction) {
            case 0 -> stepsUp(east, cell);
            case 2 -> stepsUp(north, transposed);
            case 4 -> stepsDown(west, cell);
            default -> stepsDown(south, transposed);
        };
    }

    /** Returns the directions, besides onward, that a cheapest path may take from a cell that it has entered straight. */
    static int turns(int moves, int direction) {
        // Turned so that bit 0 is onward. A side is worth a turn if the cell before could not reach it diagonally.
        int ahead = (moves | moves << 8) >> direction;
        int turns = ((ahead & 0b00001100) == 0b00000100 ? 0b00000110 : 0)
                | ((ahead & 0b01100000) == 0b01000000 ? 0b11000000 : 0);
        return ((turns | turns << 8) >> (8 - direction)) & moves;
    }

    /** Makes all runs stop at a cell, until it is {@linkplain #refresh refreshed}. */
    void stopAt(int cell) {
        setStops(cell, true);
    }

    void refresh(int cell) {
        boolean differs = false;
        if (map.isOpen(cell)) {
            for (int direction = 0; direction < 8; direction++) {
                int other = map.cost(cell + map.offset(direction));
                differs |= other != 0 && other != map.cost(cell);
            }
        }
        mixed[cell] = differs;
        setStops(cell, differs || !map.isOpen(cell));
    }

    private void setStops(int cell, boolean always) {
        int moves = map.moves(cell), transposed = transposed(map.x(cell), map.y(cell));
        set(east, cell, always || turns(moves, 0) != 0);
        set(north, transposed, always || turns(moves, 2) != 0);
        set(west, cell, always || turns(moves, 4) != 0);
        set(south, transposed, always || turns(moves, 6) != 0);
    }

    private static void set(long[] bits, int index, boolean value) {
        bits[index >> 6] = value ? bits[index >> 6] | 1L << index : bits[index >> 6] & ~(1L << index);
    }

    private static int stepsUp(long[] bits, int from) {
        int word = (from + 1) >> 6;
        long found = bits[word] & -1L << (from + 1);
        while (found == 0) {
            found = bits[++word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(found) - from;
    }

    private static int stepsDown(long[] bits, int from) {
        int word = (from - 1) >> 6;
        long found = bits[word] & -1L >>> -from;
        while (found == 0) {
            found = bits[--word];
        }
        return from - ((word << 6) + 63 - Long.numberOfLeadingZeros(found));
    }
}
