package dev.madang.desktop.graphics;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.internal.Arguments;
import dev.madang.desktop.internal.draw.CanvasBridge;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.draw.Covering;
import dev.madang.desktop.internal.light.FogCells;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;

/**
 * Hides the cells that were never seen, and dims those that are only remembered, with soft edges that fade in and out.
 * When the view changes, call {@link #clearSight} and then {@link #see} for each cell in it; {@link #draw} it in each frame.
 * All that lies outside its cells is never seen. It only covers the picture, so it is not state and keeps no secret from a
 * client. Main thread only.
 */
public final class FogOfWar {
    /** How much a player knows of a cell. */
    public enum Sight {
        /** It has never been seen. */
        UNSEEN,
        /** It has been seen, and is not now. */
        REMEMBERED,
        /** It is in sight. */
        VISIBLE
    }

    private static final int MAX_SIDE = 4096;

    private final int width;
    private final int height;
    private final Vec2 origin;
    private final float cellSize;
    private final FogCells cells;
    private Color unseen = Colors.BLACK;
    private Color remembered = Colors.BLACK.withAlpha(0.6f);
    private float fadeSeconds = 0.25f;
    private boolean drawn;

    /**
     * Makes fog over up to 4,096 cells a side, none of which has been seen.
     *
     * @param origin the bottom left corner of cell (0, 0) on the canvas, from which cells count right and up
     */
    public FogOfWar(int width, int height, Vec2 origin, float cellSize) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "Fog has from 1 to " + MAX_SIDE + " cells a side, not " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.origin = Arguments.finite("The fog's origin", origin);
        this.cellSize = Arguments.aboveZero("The fog's cell size", cellSize);
        cells = new FogCells(width, height);
    }

    /** Sets what covers the two kinds of cell that are out of sight; at first black, and black with an alpha of 0.6. */
    public FogOfWar setColors(Color unseen, Color remembered) {
        this.unseen = unseen;
        this.remembered = remembered;
        return this;
    }

    /** Sets the seconds in which a cell appears or dims; at first 0.25, which hides the steps of a walker. 0 is at once. */
    public FogOfWar setFadeSeconds(float seconds) {
        fadeSeconds = Arguments.fromZero("The fog's fade", seconds);
        return this;
    }

    /** Makes each cell that is in sight a remembered one. Those that are seen again before the next draw do not flicker. */
    public void clearSight() {
        cells.clearSight();
    }

    /** Puts a cell in sight until {@link #clearSight}. One outside is ignored. It suits a {@code Grid.CellVisitor}. */
    public void see(int x, int y) {
        if (contains(x, y)) {
            cells.reveal(x, y, true);
        }
    }

    /** Makes an unseen cell a remembered one, as for a saved game or a map that was found. One outside is ignored. */
    public void remember(int x, int y) {
        if (contains(x, y)) {
            cells.reveal(x, y, false);
        }
    }

    /** Makes every cell unseen at once, as for a new floor. */
    public void forget() {
        cells.forget();
    }

    /** Returns how much is known of a cell, as for a minimap, or to leave out an enemy that is not in sight. */
    public Sight sight(int x, int y) {
        if (!contains(x, y) || !cells.isKnown(x, y)) {
            return Sight.UNSEEN;
        }
        return cells.isInSight(x, y) ? Sight.VISIBLE : Sight.REMEMBERED;
    }

    /** Fades by this frame's time, and covers all that has been drawn so far, whatever its order. Call it once a frame. */
    public void draw(Canvas canvas) {
        CanvasWriter writer = CanvasBridge.INSTANCE.writerOf(canvas);
        cells.fade(drawn && fadeSeconds > 0 ? writer.camera.frameSeconds / fadeSeconds : 1);
        drawn = true;
        writer.cover(new Covering.Fog(cells.image, unseen, remembered))
                .translate(origin.x() - cellSize, origin.y() - cellSize)
                .scale(cellSize * cells.image.width, cellSize * cells.image.height);
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }
}
