package dev.madang.desktop.internal.light;

import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which cells of a grid block light. It reads the grid in blocks of 8 × 8, each when a light first reaches it and again
 * after an edit, so neither the grid's size nor a change of grid costs much.
 */
public final class Occluders {
    private record Source<T>(Grid<T> grid, Predicate<? super T> blocksLight) {
        boolean blocks(int x, int y) {
            return blocksLight.test(grid.get(x, y));
        }
    }

    private static final int SHIFT = 3;
    private static final int MASK = (1 << SHIFT) - 1;

    Vec2 origin = Vec2.ZERO;
    float cellSize = 1;
    int width;
    int height;

    private @Nullable Source<?> source;
    private long revision;
    private int blocksAcross;
    /** A bit for each cell of a block. */
    private long[] blocks = new long[0];
    /** A bit for each block, which is set while it is up to date. */
    private long[] known = new long[0];

    @SuppressWarnings("ReferenceEquality") // Grids that are equal now have revisions and edits of their own.
    public <T> void set(Grid<T> grid, Predicate<? super T> blocksLight, Vec2 newOrigin, float newCellSize) {
        origin = newOrigin;
        cellSize = newCellSize;
        if (source == null || source.grid != grid || source.blocksLight != blocksLight) {
            source = new Source<>(grid, blocksLight);
            forgetAll(grid);
        }
    }

    public void clear() {
        source = null;
        width = height = 0;
    }

    /** Takes in the grid's edits. */
    public void catchUp() {
        if (source != null && source.grid.revision() != revision) {
            if (!source.grid.forEachChangeSince(revision, this::forget)) {
                forgetAll(source.grid);
            }
            revision = source.grid.revision();
        }
    }

    /** Outside the grid, nothing blocks. */
    boolean blocks(int x, int y) {
        if (source == null || !contains(x, y)) {
            return false;
        }
        int block = blockOf(x, y);
        if ((known[block / Long.SIZE] & 1L << block) == 0) {
            blocks[block] = read(source, x & ~MASK, y & ~MASK);
            known[block / Long.SIZE] |= 1L << block;
        }
        return (blocks[block] & bitOf(x, y)) != 0;
    }

    private long read(Source<?> from, int left, int bottom) {
        long bits = 0;
        for (int y = bottom; y <= Math.min(bottom + MASK, height - 1); y++) {
            for (int x = left; x <= Math.min(left + MASK, width - 1); x++) {
                bits |= from.blocks(x, y) ? bitOf(x, y) : 0;
            }
        }
        return bits;
    }

    private void forget(int x, int y) {
        if (contains(x, y)) {
            int block = blockOf(x, y);
            known[block / Long.SIZE] &= ~(1L << block);
        }
    }

    private void forgetAll(Grid<?> grid) {
        revision = grid.revision();
        width = grid.width();
        height = grid.height();
        blocksAcross = (width + MASK) >> SHIFT;
        int count = Math.multiplyExact(blocksAcross, (height + MASK) >> SHIFT);
        if (blocks.length != count) {
            blocks = new long[count];
            known = new long[count / Long.SIZE + 1];
        }
        Arrays.fill(known, 0);
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    private int blockOf(int x, int y) {
        return (y >> SHIFT) * blocksAcross + (x >> SHIFT);
    }

    private static long bitOf(int x, int y) {
        return 1L << ((y & MASK) << SHIFT | (x & MASK));
    }
}
