package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.TileChunk.SIDE;

import dev.madang.internal.CellLog;
import dev.madang.state.Grid;

/** A copy of a tile map's cells in flat arrays, so that reading one touches no actor. A cell of a chunk that is not here is empty. */
final class CellMirror {
    final CellLog log = new CellLog();
    private long mapId;
    private int columns;
    private int rows;
    private int[] tiles = {};
    private int[] terrains = {};
    private long[] chunkIds = {};

    boolean isOf(TileMap map) {
        return mapId == map.id() && columns == map.width() && rows == map.height();
    }

    void attach(TileMap map) {
        mapId = map.id();
        columns = map.width();
        rows = map.height();
        tiles = new int[columns * rows];
        terrains = new int[columns * rows];
        chunkIds = new long[chunksAlong(columns) * chunksAlong(rows)];
        log.allChanged();
    }

    void detach() {
        mapId = 0;
    }

    int tile(int x, int y) {
        return tiles[y * columns + x];
    }

    int terrain(int x, int y) {
        return terrains[y * columns + x];
    }

    /** Returns the id of the chunk that holds a cell, or 0 if this process lacks it. */
    long chunkId(int x, int y) {
        return chunkIds[slotOf(x, y)];
    }

    void set(int x, int y, int tile, int terrain) {
        int index = y * columns + x;
        if (tiles[index] != tile || terrains[index] != terrain) {
            tiles[index] = tile;
            terrains[index] = terrain;
            log.changed(index);
        }
    }

    void copy(TileChunk chunk) {
        Cell first = chunk.first;
        if (holds(first)) {
            chunkIds[slotOf(first.x(), first.y())] = chunk.id();
            forEachCell(
                    first,
                    (x, y) -> set(first.x() + x, first.y() + y, chunk.tiles.get(x, y), chunk.terrains.get(x, y)));
        }
    }

    void clear(Cell first, long chunkId) {
        if (holds(first) && chunkId(first.x(), first.y()) == chunkId) {
            chunkIds[slotOf(first.x(), first.y())] = 0;
            forEachCell(first, (x, y) -> set(first.x() + x, first.y() + y, 0, 0));
        }
    }

    private boolean holds(Cell cell) {
        return cell.x() >= 0 && cell.x() < columns && cell.y() >= 0 && cell.y() < rows;
    }

    private void forEachCell(Cell first, Grid.CellVisitor inChunk) {
        for (int y = 0; y < Math.min(SIDE, rows - first.y()); y++) {
            for (int x = 0; x < Math.min(SIDE, columns - first.x()); x++) {
                inChunk.visit(x, y);
            }
        }
    }

    private int slotOf(int x, int y) {
        return y / SIDE * chunksAlong(columns) + x / SIDE;
    }

    private static int chunksAlong(int cells) {
        return (cells + SIDE - 1) / SIDE;
    }
}
