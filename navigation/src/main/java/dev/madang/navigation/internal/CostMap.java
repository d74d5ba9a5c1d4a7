package dev.madang.navigation.internal;

import dev.madang.math.Vec2;
import dev.madang.navigation.CellCost;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Each cell's cost and the steps that may leave it. A cell is an index, row by row, and a border of walls saves all checks
 * of bounds. Directions count counter-clockwise from +X in eighths of a turn, so the odd ones are diagonal.
 */
public final class CostMap {
    /** A step costs the sum of its two cells' costs times one of these. 99 ÷ 70 is within 0.0001 of √2. */
    static final int STRAIGHT = 70, DIAGONAL = 99;

    /** What a straight step between two cells of cost 1 comes to. */
    public static final int UNIT = 2 * STRAIGHT;

    /** A corner of the border, which stands for all that is outside. */
    public static final int OUTSIDE = 0;

    private static final int[] STEP_X = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] STEP_Y = {0, 1, 1, 1, 0, -1, -1, -1};

    int width, height, stride;

    /** The cells whose cost has changed since {@link #forgetChanges}, unless {@link #allChanged}. */
    final IntArrayList changed = new IntArrayList();

    boolean allChanged;

    /** 0 for a wall. */
    private byte[] costs = {};

    /** A bit for each direction. */
    private byte[] moves = {};

    private final int[] offsets = new int[8];
    private final int[] cellsOfCost = new int[CellCost.MAX + 1];
    private int cheapest, dearest;

    static int stepX(int direction) {
        return STEP_X[direction];
    }

    static int stepY(int direction) {
        return STEP_Y[direction];
    }

    int size() {
        return costs.length;
    }

    int cell(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    public int cellAt(Vec2 point) {
        float x = point.x(), y = point.y();
        return x >= 0 && x < width && y >= 0 && y < height ? cell((int) x, (int) y) : OUTSIDE;
    }

    public int x(int cell) {
        return cell % stride - 1;
    }

    public int y(int cell) {
        return cell / stride - 1;
    }

    public int offset(int direction) {
        return offsets[direction];
    }

    public boolean isOpen(int cell) {
        return costs[cell] != 0;
    }

    int cost(int cell) {
        return costs[cell] & 0xFF;
    }

    int moves(int cell) {
        return moves[cell] & 0xFF;
    }

    int stepCost(int cell, int direction) {
        return (cost(cell) + cost(cell + offsets[direction])) * ((direction & 1) == 0 ? STRAIGHT : DIAGONAL);
    }

    int cheapest() {
        return cheapest;
    }

    boolean isUniform() {
        return cheapest >= dearest;
    }

    public void forgetChanges() {
        changed.clear();
        allChanged = false;
    }

    /** Makes the map all walls. */
    void resize(int width, int height) {
        this.width = width;
        this.height = height;
        stride = width + 2;
        costs = new byte[stride * (height + 2)];
        moves = new byte[costs.length];
        for (int direction = 0; direction < 8; direction++) {
            offsets[direction] = STEP_Y[direction] * stride + STEP_X[direction];
        }
        Arrays.fill(cellsOfCost, 0);
        cellsOfCost[0] = width * height;
        allChanged = true;
    }

    /** Call {@link #finishEdits} after the last. */
    void set(int x, int y, int cost) {
        int cell = cell(x, y);
        if (cost(cell) != cost) {
            cellsOfCost[cost(cell)]--;
            cellsOfCost[cost]++;
            costs[cell] = (byte) cost;
            // An edit touches nine cells, so from here on one pass over the map is less work.
            allChanged |= changed.size() > costs.length / 9;
            if (!allChanged) {
                changed.add(cell);
            }
        }
    }

    void finishEdits() {
        if (allChanged) {
            for (int cell = 0; cell < costs.length; cell++) {
                findMoves(cell);
            }
        } else {
            for (int i = 0; i < changed.size(); i++) {
                findMoves(changed.getInt(i));
                for (int offset : offsets) {
                    findMoves(changed.getInt(i) + offset);
                }
            }
        }
        cheapest = CellCost.MAX;
        dearest = 1;
        for (int cost = 1; cost <= CellCost.MAX; cost++) {
            if (cellsOfCost[cost] > 0) {
                cheapest = Math.min(cheapest, cost);
                dearest = cost;
            }
        }
    }

    private void findMoves(int cell) {
        int open = 0;
        if (isOpen(cell)) {
            for (int direction = 0; direction < 8; direction++) {
                open |= isOpen(cell + offsets[direction]) ? 1 << direction : 0;
            }
        }
        int bothSidesOpen = (open << 1) & ((open >> 1) | (open << 7));
        moves[cell] = (byte) (open & (0b01010101 | bothSidesOpen));
    }
}
