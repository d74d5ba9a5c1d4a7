package dev.madang.benchmarks.world;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.state.StateGrid;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** A step that sets ten random cells of a grid, with the default history. The peer is the engine itself, on a small grid. */
public final class GridRow extends Row {
    private static final int EDITS = 10;

    public GridRow() {
        super("grid", "µs", "The same with 64 × 64 cells", 2.0);
    }

    @Override
    protected Figures measure() throws RunnerException {
        return new Figures(Jmh.nanos(Large.class) / 1000, Jmh.nanos(Small.class) / 1000);
    }

    static final class Field extends GameRules<Player> {
        StateGrid<Integer> cells = new StateGrid<>(1, 1, 0);

        @Override
        protected void tick() {
            for (int i = 0; i < EDITS; i++) {
                cells.set(random().nextInt(cells.width()), random().nextInt(cells.height()), random().nextInt(16));
            }
        }
    }

    @State(Scope.Thread)
    public static class Large {
        private final Simulation simulation = start(2048);

        @Benchmark
        public void step() {
            simulation.step();
        }

        @TearDown
        public void checkWork() {
            checkRewinds(simulation);
        }
    }

    @State(Scope.Thread)
    public static class Small {
        private final Simulation simulation = start(64);

        @Benchmark
        public void step() {
            simulation.step();
        }

        @TearDown
        public void checkWork() {
            checkRewinds(simulation);
        }
    }

    private static Simulation start(int side) {
        return Simulation.start(Field.class, 1, field -> field.cells = new StateGrid<>(side, side, 0));
    }

    private static void checkRewinds(Simulation simulation) {
        long hash = simulation.stateHash();
        simulation.step(300);
        check(simulation.stateHash() != hash, "nothing changes");
        simulation.world().rewind(5);
        simulation.step();
        check(simulation.stateHash() == hash, "the history does not hold five seconds");
    }
}
