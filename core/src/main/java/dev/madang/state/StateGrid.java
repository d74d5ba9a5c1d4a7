package dev.madang.state;

import dev.madang.internal.collections.TrackedList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells that can be state, for tiles, fog of war or a board. Use it in place of a two-dimensional array: it
 * knows which cells were set, so however large it is, a tick, the history and the network pay only for those.
 *
 * <pre>{@code
 * @Replicated
 * final StateGrid<Tile> tiles = new StateGrid<>(512, 512, Tile.ROCK);
 * }</pre>
 *
 * <p>A cell holds any type that a field may, and never null. Enums, numbers and records of those suit it best; a cell that
 * holds an array or a collection makes capture read every cell. Cells count from (0, 0). Use it on the world's thread.
 */
public final class StateGrid<T> implements Grid<T> {
    /** The most cells that a grid can have: 4,096 by 4,096. */
    public static final int MAX_CELLS = 1 << 24;

    /** Row by row. */
    final TrackedList<T> cells = new TrackedList<>();

    int width;

    StateGrid() {}

    /**
     * Creates a grid with one value in every cell. Its size is fixed; for another, put a new grid in the field.
     *
     * @throws IllegalArgumentException if a side is less than 1, or there would be more than {@link #MAX_CELLS}
     */
    public StateGrid(int width, int height, T value) {
        if (width < 1 || height < 1 || (long) width * height > MAX_CELLS) {
            throw new IllegalArgumentException("A StateGrid needs sides from 1, and at most " + MAX_CELLS
                    + " cells, but is " + width + " by " + height);
        }
        this.width = width;
        cells.setAll(new ArrayList<>(Collections.nCopies(width * height, present(value))));
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return width < 1 ? 0 : cells.size() / width;
    }

    @Override
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && (long) y * width + x < cells.size();
    }

    @Override
    public T get(int x, int y) {
        return cells.get(indexOf(x, y));
    }

    /**
     * Changes a cell, and returns what it held.
     *
     * @throws IndexOutOfBoundsException if the place is outside the grid
     */
    public T set(int x, int y, T value) {
        return cells.set(indexOf(x, y), present(value));
    }

    @Override
    public long revision() {
        return cells.log().revision();
    }

    @Override
    public boolean forEachChangeSince(long revision, CellVisitor visitor) {
        return cells.log().forEachSince(revision, width, visitor);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StateGrid<?> grid
                && grid.width == width
                && grid.cells.size() == cells.size()
                && IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals(grid.cells.get(i)));
    }

    @Override
    public int hashCode() {
        return IntStream.range(0, cells.size())
                .reduce(width, (hash, i) -> 31 * hash + cells.get(i).hashCode());
    }

    @Override
    public String toString() {
        return "StateGrid of " + width + " by " + height();
    }

    private int indexOf(int x, int y) {
        if (!contains(x, y)) {
            throw new IndexOutOfBoundsException("(" + x + ", " + y + ") is outside a " + this);
        }
        return y * width + x;
    }

    private T present(T value) {
        return Objects.requireNonNull(value, "A StateGrid cannot hold null");
    }
}
