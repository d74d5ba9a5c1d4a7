package dev.madang.benchmarks.world;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** The bytes of a step that spawns one actor and despawns another, once warm. What the step itself allocates counts. */
public final class PoolRow extends Row {
    public PoolRow() {
        super("pool", "bytes", "The same prefab, not pooled", 0.05);
    }

    @Override
    protected Figures measure() throws RunnerException {
        return new Figures(Jmh.bytes(Ours.class), Jmh.bytes(Peer.class));
    }

    @State(Scope.Thread)
    public abstract static class Side {
        private final boolean pooled;
        private final Simulation simulation;

        Side(boolean pooled) {
            this.pooled = pooled;
            simulation = Simulation.start(Gunnery.class, 1, rules -> rules.pooled = pooled);
        }

        @Benchmark
        public void step() {
            simulation.step();
        }

        @TearDown
        public void checkWork() {
            World world = simulation.world();
            check(world.rules(Gunnery.class).fired == world.tick(), "a tick fired no shell");
            check(world.all(Gunnery.Shell.class).size() == Gunnery.FLIGHT_TICKS, "shells do not end as they are fired");
            Set<Gunnery.Shell> objects = Collections.newSetFromMap(new IdentityHashMap<>());
            for (int i = 0; i < 2 * Gunnery.POOL_SIZE; i++) {
                simulation.step();
                objects.addAll(world.all(Gunnery.Shell.class));
            }
            boolean reused = objects.size() <= Gunnery.POOL_SIZE;
            check(reused == pooled, "only the pooled side should use its objects again");
        }
    }

    public static class Ours extends Side {
        public Ours() {
            super(true);
        }
    }

    public static class Peer extends Side {
        public Peer() {
            super(false);
        }
    }
}
