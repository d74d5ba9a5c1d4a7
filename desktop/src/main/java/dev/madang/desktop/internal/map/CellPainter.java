package dev.madang.desktop.internal.map;

import dev.madang.assets.tiled.Cell;
import dev.madang.assets.tiled.CellLayout;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.draw.TileSnapper;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import org.jspecify.annotations.Nullable;

/** Draws tiles, and finds the cells of any layout that the window shows. */
public final class CellPainter {
    /** Gives what is in a cell of the map, or null. */
    public interface Cells {
        @Nullable
        PlacedTile at(int x, int y);
    }

    private final Canvas canvas;
    private final CanvasWriter writer;
    private final MapSprites sprites;
    private final TileSnapper snapper = new TileSnapper();
    private final TileSnapper turned = new TileSnapper();

    public CellPainter(Canvas canvas, CanvasWriter writer, MapSprites sprites) {
        this.canvas = canvas;
        this.writer = writer;
        this.sprites = sprites;
    }

    /** Returns how far from its cell's corner the largest of some tiles goes. */
    public static float reachOf(Collection<PlacedTile> tiles) {
        float reach = 0;
        for (PlacedTile tile : tiles) {
            // This holds however a cell flips or turns it.
            reach = Math.max(
                    reach,
                    Math.max(Math.abs(tile.center().x()), Math.abs(tile.center().y()))
                            + tile.size().length() / 2);
        }
        return reach;
    }

    /** Draws from the back to the front, with the map's bottom left at the origin. */
    public void draw(CellLayout layout, Cells cells, float reach, Color tint, double seconds) {
        // Where tiles are far below a pixel, one stands in for a square of them, so that the window bounds the work.
        float cell = Math.max(layout.cellSize().x(), layout.cellSize().y());
        int stride = (int) Math.min(
                Math.max(layout.columns(), layout.rows()),
                Math.max(1, 1 / (cell * writer.toPixels().largestScale())));
        canvas.push().scale(Math.max(1, stride));
        if (stride > 0 && begin(snapper)) {
            int columns = (layout.columns() + stride - 1) / stride;
            int rows = (layout.rows() + stride - 1) / stride;
            drawSeen(layout.withSize(columns, rows), (x, y) -> cells.at(x * stride, y * stride), reach, tint, seconds);
        }
        canvas.pop();
    }

    private void drawSeen(CellLayout layout, Cells cells, float reach, Color tint, double seconds) {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        for (int corner = 0; corner < 4; corner++) {
            Cell cell = layout.cellAt(
                    new Vec2((float) (corner % 2 == 0 ? snapper.left() - reach : snapper.right() + reach), (float)
                            (corner < 2 ? snapper.bottom() - reach : snapper.top() + reach)));
            columns.accept(Math.max(0, Math.min(cell.x(), layout.columns() - 1)));
            rows.accept(Math.max(0, Math.min(cell.y(), layout.rows() - 1)));
        }
        int left = Math.max(0, columns.getMin() - 1);
        int right = Math.min(layout.columns() - 1, columns.getMax() + 1);
        // In a row of staggered columns, those that are moved down stand in front of the others.
        int passes = layout.form() == CellLayout.Form.STAGGERED_COLUMNS ? 2 : 1;
        Vec2 half = layout.cellSize().times(0.5f);
        for (int y = Math.min(layout.rows() - 1, rows.getMax() + 1); y >= Math.max(0, rows.getMin() - 1); y--) {
            for (int pass = 0; pass < passes; pass++) {
                for (int x = left + (passes == 1 ? 0 : (left + layout.shifted() + pass + 1) % 2);
                        x <= right;
                        x += passes) {
                    PlacedTile tile = cells.at(x, y);
                    Vec2 corner = layout.center(x, y).minus(half);
                    if (tile != null && snapper.sees(corner.x(), corner.y(), 1.5 * reach)) {
                        drawTile(snapper, tile, corner.x(), corner.y(), tint, seconds);
                    }
                }
            }
        }
    }

    void drawTile(TileSnapper on, PlacedTile placed, double x, double y, Color tint, double seconds) {
        if (placed.angle() == 0) {
            add(on, placed, x + placed.center().x(), y + placed.center().y(), tint, seconds);
            return;
        }
        canvas.push()
                .translate(
                        (float) x + placed.center().x(),
                        (float) y + placed.center().y())
                .rotate(placed.angle());
        if (begin(turned)) {
            add(turned, placed, 0, 0, tint, seconds);
        }
        canvas.pop();
    }

    boolean begin(TileSnapper on) {
        Viewport window = writer.camera.viewport;
        return on.begin(writer.toPixels(), window.width(), window.height(), writer.camera.isPixelExact());
    }

    private void add(TileSnapper on, PlacedTile placed, double x, double y, Color tint, double seconds) {
        Vec2 size = placed.size();
        writer.addRegion(
                tint,
                sprites.of(placed.tile().imageAt(seconds)),
                on.fit(
                        x,
                        y,
                        placed.flipX() ? -size.x() : size.x(),
                        placed.flipY() ? -size.y() : size.y(),
                        placed.flipDiagonal()));
    }
}
