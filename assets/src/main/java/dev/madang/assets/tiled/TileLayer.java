package dev.madang.assets.tiled;

import dev.madang.assets.internal.tiled.CellOrder;
import dev.madang.assets.internal.tiled.LayerHeader;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grid of tiles. Columns and rows count from 0 at the map's bottom left. Empty cells take no memory or time. */
public final class TileLayer extends Layer {
    /** What {@link TileLayer#forEach} calls for each filled cell. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes one cell, whose column and row count from 0 at the map's bottom left. */
        void visit(int column, int row, PlacedTile tile);
    }

    /** Each filled cell's key and, in the low half, its index in {@link #tiles}; sorted. */
    private final long[] cells;

    private final List<PlacedTile> tiles;
    private final CellOrder order;

    TileLayer(LayerHeader header, CellOrder order, long[] cells, List<PlacedTile> tiles) {
        super(header);
        this.order = order;
        this.cells = cells;
        this.tiles = tiles;
    }

    /** Tells whether it has the property {@code live}, which leaves its colliders and its picture to a {@link TileMap}. */
    public boolean isLive() {
        return properties().bool("live", false);
    }

    /** Returns what is in a cell, or null if it is empty or off the map. */
    public @Nullable PlacedTile at(int column, int row) {
        if (column < 0 || row < 0 || column >= order.columns() || row >= order.rows()) {
            return null;
        }
        long key = order.key(column, row);
        int index = firstFrom(key);
        return index < cells.length && cells[index] >> 32 == key >> 32 ? tiles.get((int) cells[index]) : null;
    }

    /** Returns each tile that it uses, once for each way that it is flipped. */
    public List<PlacedTile> tiles() {
        return tiles;
    }

    /** Counts the cells that have a tile. */
    public int filled() {
        return cells.length;
    }

    /** Counts the cells whose tile is flipped or turned. */
    public int flipped() {
        return (int) Arrays.stream(cells)
                .filter(cell -> tiles.get((int) cell).isFlipped())
                .count();
    }

    /** Visits the filled cells in the map's render order. */
    public void forEach(Visitor visitor) {
        forEachIn(0, 0, order.columns() - 1, order.rows() - 1, visitor);
    }

    /** Visits the filled cells of a rectangle, its edges included, in the map's render order. */
    public void forEachIn(int left, int bottom, int right, int top, Visitor visitor) {
        if (left >= order.columns()
                || bottom >= order.rows()
                || right < Math.max(left, 0)
                || top < Math.max(bottom, 0)) {
            return;
        }
        int fromLeft = order.across(Math.max(left, 0));
        int fromRight = order.across(Math.min(right, order.columns() - 1));
        int fromBottom = order.along(Math.max(bottom, 0));
        int fromTop = order.along(Math.min(top, order.rows() - 1));
        int first = Math.min(fromLeft, fromRight);
        int last = Math.max(fromLeft, fromRight);
        int end = firstFrom(CellOrder.pack(0, Math.max(fromBottom, fromTop) + 1));
        int index = firstFrom(CellOrder.pack(first, Math.min(fromBottom, fromTop)));
        while (index < end) {
            int along = (int) (cells[index] >> 48);
            int across = (int) (cells[index] >> 32) & 0xFFFF;
            if (across < first || across > last) {
                index = firstFrom(CellOrder.pack(first, across < first ? along : along + 1));
            } else {
                visitor.visit(order.across(across), order.along(along), tiles.get((int) cells[index++]));
            }
        }
    }

    private int firstFrom(long key) {
        int found = Arrays.binarySearch(cells, key);
        return found < 0 ? -found - 1 : found;
    }
}
