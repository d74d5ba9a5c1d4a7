package dev.madang.navigation;

/**
 * Says what it costs to cross a cell, by the cell's value. The answer must depend on that value alone, since it is remembered
 * until the cell changes. So keep whether a door is open in the grid, and not beside it.
 */
@FunctionalInterface
public interface CellCost<T> {
    /** The cost of a cell that cannot be entered. All that is outside a grid counts as such. */
    int WALL = -1;

    /** The most that an open cell may cost. */
    int MAX = 255;

    /** Returns {@link #WALL}, or the cost of going one cell's width through such a cell, from 1 to {@link #MAX}. */
    int of(T cell);
}
