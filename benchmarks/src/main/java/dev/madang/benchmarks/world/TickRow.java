package dev.madang.benchmarks.world;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.math.Vec3;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** 100,000 actors add velocity to position, without capture. */
public final class TickRow extends Row {
    public TickRow() {
        super("tick", "ns an actor", "Ashley 1.7.4", 0.5);
    }

    @Override
    protected String peerFolder() {
        return "ashley";
    }

    @Override
    protected Figures measure() throws RunnerException {
        return new Figures(Jmh.nanos(Ours.class) / Movers.COUNT, Jmh.nanos(Peer.class) / Movers.COUNT);
    }

    @State(Scope.Thread)
    public static class Ours {
        private final Simulation simulation = Simulation.start(Movers.WithoutHistory.class, 1);

        @Benchmark
        public void step() {
            simulation.step();
        }

        @TearDown
        public void checkWork() {
            Movers.checkMoved(simulation.world());
        }
    }

    @State(Scope.Thread)
    public static class Peer {
        private final Engine engine = new Engine();
        private long ticks;

        public Peer() {
            engine.addSystem(new Movement());
            for (int i = 0; i < Movers.COUNT; i++) {
                Vec3 velocity = Movers.velocity(i);
                engine.addEntity(
                        new Entity().add(new Position()).add(new Velocity(velocity.x(), velocity.y(), velocity.z())));
            }
        }

        @Benchmark
        public void step() {
            engine.update(1f / 60);
            ticks++;
        }

        @TearDown
        public void checkWork() {
            List<Vec3> positions = new ArrayList<>();
            for (Entity entity : engine.getEntities()) {
                Position at = entity.getComponent(Position.class);
                positions.add(new Vec3(at.x, at.y, at.z));
            }
            Movers.checkMoved(positions, ticks);
        }
    }

    private static final class Position implements Component {
        float x;
        float y;
        float z;
    }

    private record Velocity(float x, float y, float z) implements Component {}

    private static final class Movement extends IteratingSystem {
        private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
        private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);

        Movement() {
            super(Family.all(Position.class, Velocity.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float deltaTime) {
            Position position = POSITIONS.get(entity);
            Velocity velocity = VELOCITIES.get(entity);
            position.x += velocity.x;
            position.y += velocity.y;
            position.z += velocity.z;
        }
    }
}
