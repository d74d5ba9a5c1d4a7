package dev.madang.benchmarks.world;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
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
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
            Quaternion step = new Quaternion(Vector3.Y, Herd.TURN);
            Quaternion rotation = new Quaternion();
            addSystem(Motion.class, motions, motion -> {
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
            });
            addSystem(Age.class, new FieldSerializer<>(kryo, Age.class), age -> age.ticks++);
            addSystem(Hunger.class, new FieldSerializer<>(kryo, Hunger.class), hunger -> hunger.level += 0.5f);
            addSystem(Stamina.class, new FieldSerializer<>(kryo, Stamina.class), stamina -> stamina.left--);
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

        private <C extends Component> void addSystem(Class<C> type, FieldSerializer<C> serializer, Consumer<C> change) {
            ComponentMapper<C> mapper = ComponentMapper.getFor(type);
            kryo.register(type, serializer);
            engine.addSystem(
                    new IteratingSystem(
                            Family.all(type).get(), engine.getSystems().size()) {
                        @Override
                        protected void processEntity(Entity entity, float deltaTime) {
                            C component = mapper.get(entity);
                            change.accept(component);
                            kryo.writeObject(output, component, serializer);
                        }
                    });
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
