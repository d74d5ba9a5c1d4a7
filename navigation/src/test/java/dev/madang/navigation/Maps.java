package dev.madang.navigation;

import static dev.madang.navigation.CellCost.WALL;

import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import dev.madang.state.StateGrid;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import java.util.SplittableRandom;

/** A seeded map in a world, which can be edited and rewound. Each cell holds its own cost. */
final class Maps {
    static final CellCost<Integer> COST = cell -> cell;

    static final class Board extends GameRules<Player> {
        StateGrid<Integer> cells = new StateGrid<>(1, 1, 1);
    }

    final SplittableRandom random;

    private final Simulation simulation;
    private final boolean mixed;
    private final int floor;
    private Snapshot earlier;

    Maps(long seed, boolean mixed) {
        this.mixed = mixed;
        random = new SplittableRandom(seed);
        floor = 1 + random.nextInt(3);
        simulation = Simulation.start(Board.class, seed, board -> board.cells = generate());
        simulation.step();
        earlier = simulation.capture();
    }

    /** Reads rows from y = 0 up, where # is a wall, a dot costs 1 and a digit is a cost. */
    static StateGrid<Integer> of(String... rows) {
        StateGrid<Integer> grid = new StateGrid<>(rows[0].length(), rows.length, 1);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < grid.width(); x++) {
                char mark = rows[y].charAt(x);
                grid.set(x, y, mark == '#' ? WALL : mark == '.' ? 1 : mark - '0');
            }
        }
        return grid;
    }

    static Vec2 centre(int x, int y) {
        return new Vec2(x + 0.5f, y + 0.5f);
    }

    static boolean isOpen(Grid<Integer> grid, int x, int y) {
        return grid.contains(x, y) && grid.get(x, y) != WALL;
    }

    StateGrid<Integer> grid() {
        return simulation.world().rules(Board.class).cells;
    }

    Vec2 anyPoint() {
        return new Vec2(random.nextInt(grid().width() * 64) / 64f, random.nextInt(grid().height() * 64) / 64f);
    }

    /** Digs a cell if it must. */
    Vec2 openPoint() {
        Vec2 point = anyPoint();
        for (int i = 0; i < 20 && !isOpen(grid(), (int) point.x(), (int) point.y()); i++) {
            point = anyPoint();
        }
        if (!isOpen(grid(), (int) point.x(), (int) point.y())) {
            grid().set((int) point.x(), (int) point.y(), floor);
        }
        return point;
    }

    /** Edits some cells, rewinds, or now and then puts another grid in the field. */
    void change() {
        int kind = random.nextInt(20);
        if (kind < 4) {
            simulation.restore(earlier);
        } else if (kind == 4) {
            simulation.world().rules(Board.class).cells = generate();
        } else {
            for (int i = random.nextInt(kind == 5 ? 2000 : 6); i > 0; i--) {
                Vec2 at = anyPoint();
                grid().set((int) at.x(), (int) at.y(), random.nextBoolean() ? WALL : anyCost());
            }
        }
        simulation.step();
        if (random.nextInt(5) == 0) {
            earlier = simulation.capture();
        }
    }

    private int anyCost() {
        return !mixed ? floor : random.nextInt(10) == 0 ? CellCost.MAX : 1 + random.nextInt(6);
    }

    /** Boxes of other costs, then long walls that make rooms and dead ends, then rubble. */
    private StateGrid<Integer> generate() {
        StateGrid<Integer> grid = new StateGrid<>(1 + random.nextInt(90), 1 + random.nextInt(70), floor);
        int area = grid.width() * grid.height();
        for (int i = random.nextInt(1 + area / 30); i > 0; i--) {
            paint(grid, 1 + random.nextInt(8), 1 + random.nextInt(8), anyCost());
        }
        for (int i = random.nextInt(1 + area / 40); i > 0; i--) {
            int length = 2 + random.nextInt(25);
            boolean flat = random.nextBoolean();
            paint(grid, flat ? length : 1, flat ? 1 : length, WALL);
        }
        for (int i = area * random.nextInt(4) * random.nextInt(4) / 20; i > 0; i--) {
            paint(grid, 1, 1, WALL);
        }
        return grid;
    }

    private void paint(StateGrid<Integer> grid, int width, int height, int value) {
        int left = random.nextInt(grid.width()), bottom = random.nextInt(grid.height());
        for (int y = bottom; y < Math.min(grid.height(), bottom + height); y++) {
            for (int x = left; x < Math.min(grid.width(), left + width); x++) {
                grid.set(x, y, value);
            }
        }
    }
}
