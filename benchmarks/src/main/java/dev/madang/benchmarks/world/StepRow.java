package dev.madang.benchmarks.world;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.unsafe.UnsafeInput;
import com.esotericsoftware.kryo.unsafe.UnsafeOutput;
import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** A whole step of 100,000 mixed actors that move, turn and change a field, with their capture into the default history. */
public final class StepRow extends Row {
    public StepRow() {
        super("step", "ns an actor", "Ashley 1.7.4 and Kryo 5.7.1", 1.0);
    }

    @Override
    protected String peerFolder() {
        return "ashley";
    }

    @Override
    protected Figures measure() throws RunnerException {
        return new Figures(Jmh.nanos(Ours.class) / Herd.COUNT, Jmh.nanos(Peer.class) / Herd.COUNT);
    }

    @State(Scope.Thread)
    public static class Ours {
        private final Simulation simulation = Simulation.start(Herd.class, 1);

        @Benchmark
        public void step() {
            simulation.step();
        }

        /** Only what was captured can be rewound to. */
        @TearDown
        public void checkWork() {
            World world = simulation.world();
            long reached = world.tick();
            world.rewind(10 * world.deltaTime());
            simulation.step();
            check(world.tick() == reached - 10, "there is no history to rewind");
            List<Herd.Animal> animals = world.all(Herd.Animal.class);
            Movers.checkMoved(
                    animals.stream()
                            .map(animal -> animal.transform().position())
                            .toList(),
                    world.tick());
            for (Herd.Animal animal : animals) {
                Herd.checkTurned(animal.transform().rotation(), world.tick());
                check(animal.ticks() == world.tick(), "an animal's field is wrong");
            }
        }
    }

    /** Each system writes the components that it has just changed, while they are in the cache. */
    @State(Scope.Thread)
    public static class Peer {
        private static final ComponentMapper<Motion> MOTIONS = ComponentMapper.getFor(Motion.class);
        private static final ComponentMapper<Age> AGES = ComponentMapper.getFor(Age.class);
        private static final ComponentMapper<Hunger> HUNGERS = ComponentMapper.getFor(Hunger.class);
        private static final ComponentMapper<Stamina> STAMINAS = ComponentMapper.getFor(Stamina.class);

        private final Engine engine = new Engine();
        private final Kryo kryo = new Kryo();
        private final Output output = new UnsafeOutput(Herd.COUNT * 11 * Float.BYTES);
        private final FieldSerializer<Motion> motions = new FieldSerializer<>(kryo, Motion.class);
        private long ticks;

        public Peer() {
            kryo.setReferences(false);
            kryo.setAutoReset(false);
            kryo.setOptimizedGenerics(false);
            kryo.register(Motion.class, motions);
            engine.addSystem(new Moving());
            engine.addSystem(new Ageing());
            engine.addSystem(new Starving());
            engine.addSystem(new Tiring());
            int[] kinds = Herd.kinds();
            for (int i = 0; i < Herd.COUNT; i++) {
                Motion motion = new Motion();
                Vec3 velocity = Movers.velocity(i);
                motion.vx = velocity.x();
                motion.vy = velocity.y();
                motion.vz = velocity.z();
                engine.addEntity(new Entity()
                        .add(motion)
                        .add(kinds[i] == 0 ? new Age() : kinds[i] == 1 ? new Hunger() : new Stamina()));
            }
        }

        private final class Moving extends IteratingSystem {
            private final Quaternion step = new Quaternion(Vector3.Y, Herd.TURN);
            private final Quaternion rotation = new Quaternion();

            Moving() {
                super(Family.all(Motion.class).get(), 0);
            }

            @Override
            protected void processEntity(Entity entity, float deltaTime) {
                Motion motion = MOTIONS.get(entity);
                motion.x += motion.vx;
                motion.y += motion.vy;
                motion.z += motion.vz;
                rotation.set(motion.qx, motion.qy, motion.qz, motion.qw)
                        .mulLeft(step)
                        .nor();
                motion.qx = rotation.x;
                motion.qy = rotation.y;
                motion.qz = rotation.z;
                motion.qw = rotation.w;
                kryo.writeObject(output, motion, motions);
            }
        }

        private final class Ageing extends IteratingSystem {
            private final FieldSerializer<Age> serializer = new FieldSerializer<>(kryo, Age.class);

            Ageing() {
                super(Family.all(Age.class).get(), 1);
            }

            @Override
            protected void processEntity(Entity entity, float deltaTime) {
                Age age = AGES.get(entity);
                age.ticks++;
                kryo.writeObject(output, age, serializer);
            }
        }

        private final class Starving extends IteratingSystem {
            private final FieldSerializer<Hunger> serializer = new FieldSerializer<>(kryo, Hunger.class);

            Starving() {
                super(Family.all(Hunger.class).get(), 2);
            }

            @Override
            protected void processEntity(Entity entity, float deltaTime) {
                Hunger hunger = HUNGERS.get(entity);
                hunger.level += 0.5f;
                kryo.writeObject(output, hunger, serializer);
            }
        }

        private final class Tiring extends IteratingSystem {
            private final FieldSerializer<Stamina> serializer = new FieldSerializer<>(kryo, Stamina.class);

            Tiring() {
                super(Family.all(Stamina.class).get(), 3);
            }

            @Override
            protected void processEntity(Entity entity, float deltaTime) {
                Stamina stamina = STAMINAS.get(entity);
                stamina.left--;
                kryo.writeObject(output, stamina, serializer);
            }
        }

        @Benchmark
        public long step() {
            output.reset();
            engine.update(1f / 60);
            ticks++;
            return output.total();
        }

        @TearDown
        public void checkWork() {
            check(output.total() > Herd.COUNT * 10L * Float.BYTES, "Kryo left the fields out");
            Input input = new UnsafeInput(output.toBytes());
            List<Vec3> positions = new ArrayList<>();
            for (Entity entity : engine.getEntities()) {
                Motion motion = kryo.readObject(input, Motion.class, motions);
                positions.add(new Vec3(motion.x, motion.y, motion.z));
                Herd.checkTurned(new Quat(motion.qx, motion.qy, motion.qz, motion.qw), ticks);
                Age age = entity.getComponent(Age.class);
                check(age == null || age.ticks == ticks, "an entity's field is wrong");
            }
            Movers.checkMoved(positions, ticks);
        }
    }

    /** Public, with public fields, so that Kryo may use its fastest access. */
    public static final class Motion implements Component {
        public float x, y, z;
        public float vx, vy, vz;
        public float qx, qy, qz;
        public float qw = 1;
    }

    public static final class Age implements Component {
        public int ticks;
    }

    public static final class Hunger implements Component {
        public float level;
    }

    public static final class Stamina implements Component {
        public int left = Herd.STAMINA;
    }
}
