package dev.madang.benchmarks.physics;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.world.Simulation;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** Step 1,000 awake boxes in 100 columns of 10. Ours also captures them, into the default history. */
public final class StackRow extends Row {
    public StackRow() {
        super("stack", "ms", "Libbulletjme 22.0.3", 1.0);
    }

    @Override
    protected Figures measure() throws RunnerException {
        return new Figures(Jmh.nanos(Ours.class) / 1e6, Jmh.nanos(Peer.class) / 1e6);
    }

    @State(Scope.Thread)
    public static class Ours {
        private final Simulation simulation = Simulation.start(Columns.class, 1);

        @Benchmark
        public void step() {
            simulation.step();
        }

        @TearDown
        public void checkWork() {
            List<Columns.Box> boxes = simulation.world().all(Columns.Box.class);
            check(boxes.stream().noneMatch(box -> box.body.isSleeping()), "a box slept");
            Columns.checkStanding(
                    boxes.stream().map(box -> box.transform().position()).toList());
        }
    }

    @State(Scope.Thread)
    public static class Peer {
        private BulletColumns columns = new BulletColumns();

        /** Its columns sway, and fall after about 15 simulated seconds. More solver iterations would only slow it down. */
        @Setup(Level.Iteration)
        public void rebuild() {
            columns.space.destroy();
            columns = new BulletColumns();
        }

        @Benchmark
        public void step() {
            columns.step();
        }

        @TearDown(Level.Iteration)
        public void checkWork() {
            check(columns.boxes.stream().allMatch(box -> box.isActive()), "a box slept");
            Columns.checkStanding(columns.positions());
        }
    }
}
