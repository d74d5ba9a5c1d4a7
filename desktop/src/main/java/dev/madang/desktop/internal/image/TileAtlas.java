package dev.madang.desktop.internal.image;

import java.util.ArrayList;
import java.util.List;

/**
 * Copies tiles to where they line up with the mipmaps. On a sheet with margins or odd sizes, one texel of a mipmap spans
 * two tiles, and so each would show a fringe of its neighbours when it is drawn small.
 */
public final class TileAtlas {
    /** Tiles stay apart down to this part of their size. */
    private static final int GRID = 32;

    private static final int MAX_SIDE = 8192;

    private TileAtlas() {}

    /** Returns the same pictures, from one image. Those that need no atlas, or would not fit one, stay as they are. */
    public static List<Region> pack(List<Region> tiles) {
        Image sheet = tiles.get(0).image();
        int cellWidth = cell(tiles.stream().mapToInt(Region::width).max().orElseThrow());
        int cellHeight = cell(tiles.stream().mapToInt(Region::height).max().orElseThrow());
        double area = (double) tiles.size() * cellWidth * cellHeight;
        int columns = (int) Math.max(1, Math.min(tiles.size(), Math.sqrt(area) / cellWidth));
        int rows = (tiles.size() + columns - 1) / columns;
        // A grid of tiles grows to four times its sheet at most. Only regions that overlap could grow without end.
        if (area > 4.0 * sheet.width * sheet.height
                || Math.max((long) columns * cellWidth, (long) rows * cellHeight) > MAX_SIDE
                || tiles.stream().allMatch(tile -> tile.width() == sheet.width && tile.height() == sheet.height)) {
            return tiles;
        }
        Image atlas = new Image(
                sheet.name,
                columns * cellWidth,
                rows * cellHeight,
                new byte[4 * columns * cellWidth * rows * cellHeight]);
        List<Region> packed = new ArrayList<>();
        for (Region tile : tiles) {
            int x = packed.size() % columns * cellWidth;
            int y = packed.size() / columns * cellHeight;
            copy(tile, new Region(atlas, x, y, cellWidth, cellHeight));
            packed.add(new Region(atlas, x, y, tile.width(), tile.height()));
        }
        return packed;
    }

    private static int cell(int side) {
        return side < GRID ? Integer.highestOneBit(2 * side - 1) : (side + GRID - 1) / GRID * GRID;
    }

    /** Fills the rest of the cell with the tile's last column and row. */
    private static void copy(Region tile, Region cell) {
        byte[] source = tile.image().rgba;
        byte[] target = cell.image().rgba;
        for (int row = 0; row < cell.height(); row++) {
            int from = 4 * ((tile.y() + Math.min(row, tile.height() - 1)) * tile.image().width + tile.x());
            int to = 4 * ((cell.y() + row) * cell.image().width + cell.x());
            System.arraycopy(source, from, target, to, 4 * tile.width());
            for (int at = to + 4 * tile.width(); at < to + 4 * cell.width(); at++) {
                target[at] = target[at - 4];
            }
        }
    }
}
