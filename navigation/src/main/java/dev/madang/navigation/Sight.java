package dev.madang.navigation;

import dev.madang.math.Vec2;
import dev.madang.navigation.internal.Points;
import dev.madang.navigation.internal.ShadowCaster;
import dev.madang.navigation.internal.SightLine;
import dev.madang.state.Grid;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Tells what can be seen on a grid whose opaque cells are solid squares. Sight is symmetric: whom you see sees you. It may
 * graze corners on one side, but does not pass between two cells that touch at a corner. Points are in cells.
 *
 * <pre>{@code
 * final transient Sight<Tile> sight = new Sight<>(tile -> tile == Tile.ROCK);
 * // ...
 * sight.forEachVisible(tiles, eye, 8, (x, y) -> explored.set(x, y, true));
 * }</pre>
 *
 * <p>Keep it in a {@code transient} field. It remembers nothing of a grid, so it may be used with several, on the server, in
 * prediction and in views, on the world's thread. Once warm it allocates nothing.
 */
public final class Sight<T> {
    private final Predicate<? super T> isOpaque;
    private final ShadowCaster<T> caster;

    /** Creates a sight that is stopped by the cells whose values pass a test. */
    public Sight(Predicate<? super T> isOpaque) {
        this.isOpaque = Objects.requireNonNull(isOpaque, "A Sight needs to know which cells are opaque");
        caster = new ShadowCaster<>(isOpaque);
    }

    /**
     * Tells whether no opaque cell lies between two points. The points' own cells do not count, and a point outside the grid
     * sees nothing.
     *
     * @throws IllegalArgumentException if a point is not finite
     */
    public boolean canSee(Grid<? extends T> grid, Vec2 from, Vec2 to) {
        Points.checkFinite(from, "An eye");
        Points.checkFinite(to, "What an eye looks at");
        return contains(grid, from) && contains(grid, to) && SightLine.isClear(grid, isOpaque, from, to);
    }

    /**
     * Shows each cell that is seen from the centre of the eye's cell, once and in a fixed order. A clear cell is seen if its centre is,
     * just as {@link #canSee} says. An opaque cell is seen if any of it is, so a room shows its walls and corners. The visitor may
     * edit the grid, which does not change what it is shown.
     *
     * @param range the greatest distance between the two centres, in cells; it may be infinite
     * @throws IllegalArgumentException if the range is negative or not a number, or the eye is not finite
     */
    public void forEachVisible(Grid<? extends T> grid, Vec2 eye, float range, Grid.CellVisitor visitor) {
        Points.checkFinite(eye, "An eye");
        if (!(range >= 0)) {
            throw new IllegalArgumentException("The range of sight must be 0 or more, but is " + range);
        }
        if (contains(grid, eye)) {
            caster.cast(grid, (int) eye.x(), (int) eye.y(), range, visitor);
        }
    }

    private static boolean contains(Grid<?> grid, Vec2 point) {
        return point.x() >= 0 && point.y() >= 0 && grid.contains((int) point.x(), (int) point.y());
    }
}
