package dev.madang.navigation.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The map in squares. A <i>region</i> is a connected set of one square's open cells, and a <i>door</i> is an unbroken stretch
 * of a square's side that is open on both sides. An edit changes only those of its own square.
 */
final class Chunks {
    static final int SHIFT = 4, SIDE = 1 << SHIFT;

    /** A door is its regions' numbers on this side and beyond, a byte each, and these flags. */
    static final int DOOR_IS_NORTH = 1 << 16, DOOR_IS_WIDE = 1 << 17;

    private static final int UNLABELLED = -1;

    int columns, rows;

    private final CostMap map;
    private final IntArrayList stack = new IntArrayList(SIDE * SIDE);
    private final IntArrayList stale = new IntArrayList();
    private boolean[] isStale = {};

    /** By cell, its region's number within its chunk. A chequerboard has the most, 128. */
    private byte[] labels = {};

    private int[] regionCounts = {}, doorCounts = {};

    /** Those of each chunk's east and north sides, which have at most {@link #SIDE} together. */
    private int[] doors = {};

    Chunks(CostMap map) {
        this.map = map;
    }

    int count() {
        return columns * rows;
    }

    int chunkAt(int x, int y) {
        return (y >> SHIFT) * columns + (x >> SHIFT);
    }

    int label(int cell) {
        return labels[cell];
    }

    int regionCount(int chunk) {
        return regionCounts[chunk];
    }

    int doorCount(int chunk) {
        return doorCounts[chunk];
    }

    int door(int chunk, int index) {
        return doors[chunk * SIDE + index];
    }

    /** Follows the map's changes, and tells whether any region or door has come, gone or been joined otherwise. */
    boolean update() {
        if (map.allChanged) {
            resize();
            for (int chunk = 0; chunk < count(); chunk++) {
                markStale(chunk);
            }
        } else {
            for (int i = 0; i < map.changed.size(); i++) {
                markStale(chunkAt(map.x(map.changed.getInt(i)), map.y(map.changed.getInt(i))));
            }
        }
        boolean changed = map.allChanged;
        for (int i = 0; i < stale.size(); i++) {
            changed |= findRegions(stale.getInt(i));
        }
        for (int i = stale.size() - 1; i >= 0; i--) {
            // The doors of a chunk's west and south sides belong to its neighbours.
            int chunk = stale.getInt(i);
            markStale(chunk % columns > 0 ? chunk - 1 : chunk);
            markStale(chunk >= columns ? chunk - columns : chunk);
        }
        while (!stale.isEmpty()) {
            int chunk = stale.popInt();
            isStale[chunk] = false;
            changed |= findDoors(chunk);
        }
        return changed;
    }

    private void resize() {
        columns = (map.width + SIDE - 1) >> SHIFT;
        rows = (map.height + SIDE - 1) >> SHIFT;
        if (labels.length != map.size() || isStale.length != count()) {
            labels = new byte[map.size()];
            isStale = new boolean[count()];
            regionCounts = new int[count()];
            doorCounts = new int[count()];
            doors = new int[count() * SIDE];
        }
    }

    private void markStale(int chunk) {
        if (!isStale[chunk]) {
            isStale[chunk] = true;
            stale.add(chunk);
        }
    }

    private boolean findRegions(int chunk) {
        int left = (chunk % columns) << SHIFT, bottom = (chunk / columns) << SHIFT;
        int width = Math.min(SIDE, map.width - left), height = Math.min(SIDE, map.height - bottom);
        int origin = map.cell(left, bottom);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                labels[origin + y * map.stride + x] = UNLABELLED;
            }
        }
        int count = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (claim(origin, x, y, count)) {
                    flood(origin, width, height, count++);
                }
            }
        }
        boolean changed = count != regionCounts[chunk];
        regionCounts[chunk] = count;
        return changed;
    }

    /** A diagonal step needs both cells at its sides, so straight steps alone connect all that can be. */
    private void flood(int origin, int width, int height, int label) {
        while (!stack.isEmpty()) {
            int place = stack.popInt();
            for (int direction = 0; direction < 8; direction += 2) {
                int x = (place & (SIDE - 1)) + CostMap.stepX(direction),
                        y = (place >> SHIFT) + CostMap.stepY(direction);
                if (x >= 0 && x < width && y >= 0 && y < height) {
                    claim(origin, x, y, label);
                }
            }
        }
    }

    private boolean claim(int origin, int x, int y, int label) {
        int cell = origin + y * map.stride + x;
        if (!map.isOpen(cell) || labels[cell] != UNLABELLED) {
            return false;
        }
        labels[cell] = (byte) label;
        stack.add(y << SHIFT | x);
        return true;
    }

    private boolean findDoors(int chunk) {
        int left = (chunk % columns) << SHIFT, bottom = (chunk / columns) << SHIFT;
        int width = Math.min(SIDE, map.width - left), height = Math.min(SIDE, map.height - bottom);
        int before = doorCounts[chunk];
        doorCounts[chunk] = 0;
        boolean changed = findDoors(chunk, map.cell(left + width - 1, bottom), height, map.stride, 1, 0);
        changed |= findDoors(chunk, map.cell(left, bottom + height - 1), width, 1, map.stride, DOOR_IS_NORTH);
        return changed || doorCounts[chunk] != before;
    }

    private boolean findDoors(int chunk, int first, int length, int along, int across, int side) {
        boolean changed = false;
        int width = 0;
        for (int i = 0, cell = first; i <= length; i++, cell += along) {
            if (i < length && map.isOpen(cell) && map.isOpen(cell + across)) {
                width++;
            } else if (width > 0) {
                int last = cell - along, slot = chunk * SIDE + doorCounts[chunk]++;
                int door = labels[last] | labels[last + across] << 8 | side | (width > 1 ? DOOR_IS_WIDE : 0);
                changed |= doors[slot] != door;
                doors[slot] = door;
                width = 0;
            }
        }
        return changed;
    }
}
