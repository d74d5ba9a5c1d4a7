package dev.madang.benchmarks.navigation;

import dev.madang.state.StateGrid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;

/** The kinds of seeded map. A cell is true if it is open. */
enum Layout {
    /** Rooms of 15 × 15, with a door of one to three cells in four walls of five, so there are many ways round. */
    ROOMS,

    /** Passages two cells wide, with one way between any two places. */
    MAZE,

    /** Noise, smoothed by a cellular automaton. */
    CAVES;
    private static final int ROOM = 16, PASSAGE = 3;

    StateGrid<Boolean> generate(int side, SplittableRandom random) {
        StateGrid<Boolean> grid = new StateGrid<>(side, side, false);
        return switch (this) {
            case ROOMS -> rooms(grid, random);
            case MAZE -> maze(grid, random);
            case CAVES -> caves(grid, random);
        };
    }

    private static StateGrid<Boolean> rooms(StateGrid<Boolean> grid, SplittableRandom random) {
        for (int y = 0; y < grid.height(); y += ROOM) {
            for (int x = 0; x < grid.width(); x += ROOM) {
                dig(grid, x + 1, y + 1, ROOM - 1, ROOM - 1);
                if (x > 0 && random.nextInt(5) > 0) {
                    dig(grid, x, y + 1 + random.nextInt(ROOM - 3), 1, 1 + random.nextInt(3));
                }
                if (y > 0 && random.nextInt(5) > 0) {
                    dig(grid, x + 1 + random.nextInt(ROOM - 3), y, 1 + random.nextInt(3), 1);
                }
            }
        }
        return grid;
    }

    private static StateGrid<Boolean> maze(StateGrid<Boolean> grid, SplittableRandom random) {
        int[][] steps = {{PASSAGE, 0}, {0, PASSAGE}, {-PASSAGE, 0}, {0, -PASSAGE}};
        Deque<int[]> trail = new ArrayDeque<>();
        trail.push(new int[] {1, 1});
        while (!trail.isEmpty()) {
            int[] at = trail.element();
            int[] next = null;
            int choices = 0;
            for (int[] step : steps) {
                int x = at[0] + step[0], y = at[1] + step[1];
                boolean fits = grid.contains(x, y) && grid.contains(x + PASSAGE - 1, y + PASSAGE - 1);
                if (fits && !grid.get(x, y) && random.nextInt(++choices) == 0) {
                    next = new int[] {x, y};
                }
            }
            if (next == null) {
                trail.pop();
            } else {
                dig(
                        grid,
                        Math.min(at[0], next[0]),
                        Math.min(at[1], next[1]),
                        Math.abs(next[0] - at[0]) + PASSAGE - 1,
                        Math.abs(next[1] - at[1]) + PASSAGE - 1);
                trail.push(next);
            }
        }
        return grid;
    }

    /** 45% starts as rock. Then, four times over, a cell becomes what most of the nine round it are. */
    private static StateGrid<Boolean> caves(StateGrid<Boolean> noise, SplittableRandom random) {
        int side = noise.width();
        for (int cell = 0; cell < side * side; cell++) {
            noise.set(cell % side, cell / side, random.nextInt(100) >= 45);
        }
        StateGrid<Boolean> grid = noise;
        for (int pass = 0; pass < 4; pass++) {
            StateGrid<Boolean> next = new StateGrid<>(side, side, false);
            for (int cell = 0; cell < side * side; cell++) {
                int open = 0;
                for (int near = 0; near < 9; near++) {
                    int x = cell % side + near % 3 - 1, y = cell / side + near / 3 - 1;
                    open += grid.contains(x, y) && grid.get(x, y) ? 1 : 0;
                }
                next.set(cell % side, cell / side, open >= 5);
            }
            grid = next;
        }
        return grid;
    }

    private static void dig(StateGrid<Boolean> grid, int left, int bottom, int width, int height) {
        for (int y = bottom; y < bottom + height; y++) {
            for (int x = left; x < left + width; x++) {
                grid.set(x, y, true);
            }
        }
    }
}
