package dev.madang.navigation.internal;

import dev.madang.navigation.CellCost;
import dev.madang.state.Grid;
import dev.madang.state.StateGrid;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link CostMap} the same as whichever grid it is given, by reading only what has changed where it can. */
public final class CostReader<T> {
    private final CellCost<? super T> cost;
    private final CostMap map;
    private final Grid.CellVisitor readCell = this::readCell;

    private @Nullable Grid<? extends T> grid;
    private long revision;

    /** False after a cost function has thrown, which leaves the map partly read. */
    private boolean complete;

    public CostReader(CellCost<? super T> cost, CostMap map) {
        this.cost = Objects.requireNonNull(cost, "A search needs to know what cells cost");
        this.map = map;
    }

    /** Tells whether the map has changes. */
    @SuppressWarnings("ReferenceEquality") // Each object counts its own revisions.
    public boolean read(Grid<? extends T> present) {
        long presentRevision = present.revision();
        int width = present.width(), height = present.height();
        boolean resized = width != map.width || height != map.height || map.size() == 0;
        boolean followed = complete && present == grid && !resized;
        if (!followed || presentRevision != revision) {
            complete = false;
            grid = present;
            if (resized) {
                resize(width, height);
            }
            if (!followed || !present.forEachChangeSince(revision, readCell)) {
                for (int y = 0; y < height; y++) {
                    for (int x = 0; x < width; x++) {
                        readCell(x, y);
                    }
                }
            }
            map.finishEdits();
            revision = presentRevision;
            complete = true;
        }
        return map.allChanged || !map.changed.isEmpty();
    }

    private void resize(int width, int height) {
        if ((long) width * height > StateGrid.MAX_CELLS) {
            throw new IllegalArgumentException("A search takes at most " + StateGrid.MAX_CELLS
                    + " cells, but the grid is " + width + " by " + height);
        }
        map.resize(width, height);
    }

    private void readCell(int x, int y) {
        T value = Objects.requireNonNull(grid).get(x, y);
        int price = cost.of(value);
        if (price != CellCost.WALL && (price < 1 || price > CellCost.MAX)) {
            throw new IllegalArgumentException("A cell must cost from 1 to " + CellCost.MAX + ", or CellCost.WALL, but "
                    + value + " at (" + x + ", " + y + ") costs " + price);
        }
        map.set(x, y, Math.max(price, 0));
    }
}
