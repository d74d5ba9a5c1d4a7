package dev.madang.benchmarks.world;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.unsafe.UnsafeInput;
import com.esotericsoftware.kryo.unsafe.UnsafeOutput;
import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.math.Vec3;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** Captures 100,000 moving actors. Capture is part of a step, so ours is a step with history less one without. */
public final class CaptureRow extends Row {
    private static final double NANOS_IN_MILLI = 1e6;

    public CaptureRow() {
        super("capture", "ms", "Kryo 5.7.1", 0.5);
    }

    @Override
    protected Figures measure() throws RunnerException {
        double with = Jmh.nanos(Ours.class) / NANOS_IN_MILLI;
        double without = Jmh.nanos(TickRow.Ours.class) / NANOS_IN_MILLI;
        return new Figures(
                with - without,
                Jmh.nanos(Peer.class) / NANOS_IN_MILLI,
                String.format(Locale.ROOT, "a step takes %.3f ms with history, and %.3f ms without", with, without));
    }

    @State(Scope.Thread)
    public static class Ours {
        private final Simulation simulation = Simulation.start(Movers.WithASecondOfHistory.class, 1);

        @Benchmark
        public void step() {
            simulation.step();
        }

        /** Only what was captured can be rewound to. */
        @TearDown
        public void checkWork() {
            World world = simulation.world();
            Movers.checkMoved(world);
            long reached = world.tick();
            world.rewind(1);
            simulation.step();
            check(world.tick() == reached - world.tickRate(), "the history does not hold a second");
            Movers.checkMoved(world);
        }
    }

    /** Kryo finds the fields itself, as the engine does; every setting that makes it faster is on. */
    @State(Scope.Thread)
    public static class Peer {
        private final Kryo kryo = new Kryo();
        private final FieldSerializer<Body> serializer = new FieldSerializer<>(kryo, Body.class);
        private final Output output = new UnsafeOutput(Movers.COUNT * 6 * Float.BYTES);
        private final Body[] bodies = new Body[Movers.COUNT];

        public Peer() {
            kryo.setReferences(false);
            kryo.setAutoReset(false);
            kryo.setOptimizedGenerics(false);
            kryo.register(Body.class, serializer);
            for (int i = 0; i < bodies.length; i++) {
                bodies[i] = new Body(Movers.velocity(i).times(60), Movers.velocity(i));
            }
        }

        @Benchmark
        public long write() {
            output.reset();
            for (Body body : bodies) {
                kryo.writeObject(output, body, serializer);
            }
            return output.total();
        }

        @TearDown
        public void checkWork() {
            Input input = new UnsafeInput(output.toBytes());
            for (Body body : bodies) {
                check(kryo.readObject(input, Body.class, serializer).sameAs(body), "Kryo read back another body");
            }
        }
    }

    /** Public, with public fields, so that Kryo may use its fastest access. */
    public static final class Body {
        public float x;
        public float y;
        public float z;
        public float vx;
        public float vy;
        public float vz;

        public Body() {}

        Body(Vec3 position, Vec3 velocity) {
            x = position.x();
            y = position.y();
            z = position.z();
            vx = velocity.x();
            vy = velocity.y();
            vz = velocity.z();
        }

        boolean sameAs(Body other) {
            return x == other.x && y == other.y && z == other.z && vx == other.vx && vy == other.vy && vz == other.vz;
        }
    }
}
