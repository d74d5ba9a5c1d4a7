package dev.madang.assets.tiled;

import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where the cells of a map lie, in world units from the bottom left of the box around them all. Immutable; any thread.
 *
 * @param cellSize that of the box around one cell
 * @param step how far apart staggered rows or columns are: half a cell for diamonds, and more for hexagons
 * @param shifted 0 if the even rows are moved right, or the even columns down, by half a cell; 1 if the odd ones are
 */
public record CellLayout(Form form, int columns, int rows, Vec2 cellSize, float step, int shifted) {
    /** How cells are arranged. */
    public enum Form {
        ORTHOGONAL,
        /** Diamonds in a diamond. Cell (0, 0) is its left corner, from which X runs down to the right, and Y up to the right. */
        ISOMETRIC,
        /** Diamonds or hexagons, with every other row moved. */
        STAGGERED_ROWS,
        STAGGERED_COLUMNS
    }

    /** Returns this with another number of cells. */
    public CellLayout withSize(int newColumns, int newRows) {
        return new CellLayout(form, newColumns, newRows, cellSize, step, shifted);
    }

    /** Returns the top right corner of the box around all cells. */
    public Vec2 size() {
        float width = cellSize.x();
        float height = cellSize.y();
        return switch (form) {
            case ORTHOGONAL -> new Vec2(columns * width, rows * height);
            case ISOMETRIC -> cellSize.times((columns + rows) / 2f);
            case STAGGERED_ROWS -> new Vec2((columns + 0.5f) * width, (rows - 1) * step + height);
            case STAGGERED_COLUMNS -> new Vec2((columns - 1) * step + width, (rows + 0.5f) * height);
        };
    }

    /** Returns the middle of a cell, which may be off the map. */
    public Vec2 center(int x, int y) {
        float width = cellSize.x();
        float height = cellSize.y();
        return switch (form) {
            case ORTHOGONAL -> new Vec2((x + 0.5f) * width, (y + 0.5f) * height);
            case ISOMETRIC -> new Vec2((x + y + 1) * width / 2, (columns - x + y) * height / 2);
            case STAGGERED_ROWS -> new Vec2((x + (isShifted(y) ? 1 : 0.5f)) * width, y * step + height / 2);
            case STAGGERED_COLUMNS -> new Vec2(x * step + width / 2, (y + (isShifted(x) ? 0.5f : 1)) * height);
        };
    }

    /** Returns the cell that a point is in, which may be off the map. */
    public Cell cellAt(Vec2 point) {
        float across = point.x() / cellSize.x();
        float up = point.y() / cellSize.y();
        return switch (form) {
            case ORTHOGONAL -> new Cell(floor(across), floor(up));
            case ISOMETRIC -> new Cell(floor(across - up + columns / 2f), floor(across + up - columns / 2f));
            case STAGGERED_ROWS -> {
                int upper = floor(point.y() / step);
                Cell cell = new Cell(floor(across - (isShifted(upper) ? 0.5f : 0)), upper);
                Vec2 off = point.minus(center(cell.x(), upper));
                boolean inside =
                        -off.y() <= cellSize.y() / 2 - Math.abs(off.x()) * 2 / cellSize.x() * (cellSize.y() - step);
                yield inside ? cell : new Cell(floor(across - (isShifted(upper) ? 0 : 0.5f)), upper - 1);
            }
            case STAGGERED_COLUMNS -> {
                int right = floor(point.x() / step);
                Cell cell = new Cell(right, floor(up - (isShifted(right) ? 0 : 0.5f)));
                Vec2 off = point.minus(center(right, cell.y()));
                boolean inside =
                        -off.x() <= cellSize.x() / 2 - Math.abs(off.y()) * 2 / cellSize.y() * (cellSize.x() - step);
                yield inside ? cell : new Cell(right - 1, floor(up - (isShifted(right) ? 0.5f : 0)));
            }
        };
    }

    /** Returns the corners of a cell, counter-clockwise and from its middle. */
    public List<Vec2> outline() {
        float x = cellSize.x() / 2;
        float y = cellSize.y() / 2;
        float flatX = form == Form.STAGGERED_COLUMNS ? step - x : 0;
        float flatY = form == Form.STAGGERED_ROWS ? step - y : 0;
        if (form == Form.ORTHOGONAL) {
            flatX = x;
            flatY = y;
        }
        return Stream.of(
                        new Vec2(x, 0 - flatY),
                        new Vec2(x, flatY),
                        new Vec2(flatX, y),
                        new Vec2(0 - flatX, y),
                        new Vec2(-x, flatY),
                        new Vec2(-x, 0 - flatY),
                        new Vec2(0 - flatX, -y),
                        new Vec2(flatX, -y))
                .distinct()
                .toList();
    }

    /** Returns the cells of the map that share a side with one: up to four, or six for hexagons. */
    public List<Cell> neighbours(int x, int y) {
        List<Cell> around = new ArrayList<>(
                List.of(beside(x, y, 1, 0), beside(x, y, 0, 1), beside(x, y, -1, 0), beside(x, y, 0, -1)));
        if (outline().size() == 6) {
            int way = form == Form.STAGGERED_ROWS ? 1 : -1;
            around.addAll(List.of(beside(x, y, way, 1), beside(x, y, -way, -1)));
        }
        return around.stream()
                .filter(cell -> cell.x() >= 0 && cell.x() < columns && cell.y() >= 0 && cell.y() < rows)
                .toList();
    }

    /** Returns the cell some sides away. As in Tiled, a staggered cell's top is its upper right side, and its right the lower right. */
    Cell beside(int x, int y, int right, int up) {
        if (form == Form.ORTHOGONAL || form == Form.ISOMETRIC) {
            return new Cell(x + right, y + up);
        }
        float across = form == Form.STAGGERED_ROWS ? cellSize.x() / 2 : step;
        float rise = form == Form.STAGGERED_ROWS ? step : cellSize.y() / 2;
        return cellAt(center(x, y).plus(new Vec2((up + right) * across, (up - right) * rise)));
    }

    private boolean isShifted(int line) {
        return (line & 1) == shifted;
    }

    private static int floor(float value) {
        return (int) Math.floor(value);
    }
}
