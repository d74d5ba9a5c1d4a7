package dev.madang.benchmarks.net;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.unsafe.UnsafeInput;
import com.esotericsoftware.kryo.unsafe.UnsafeOutput;
import dev.madang.benchmarks.Row;
import dev.madang.math.Maths;

/** The peer: Kryo writes each unit that has changed since a client's baseline, as shorts. */
final class KryoSwarm {
    /** Public, with public fields, so that Kryo may use its fastest access. */
    public static final class Entity {
        public short id;
        public short x;
        public short y;
        public short z;
        public short yaw;
        public short health;
        public byte team;

        public Entity() {}

        boolean sameAs(Entity other) {
            return id == other.id
                    && x == other.x
                    && y == other.y
                    && z == other.z
                    && yaw == other.yaw
                    && health == other.health
                    && team == other.team;
        }
    }

    private final Kryo kryo = new Kryo();
    private final FieldSerializer<Entity> serializer = new FieldSerializer<>(kryo, Entity.class);
    private final Output output = new UnsafeOutput(1 << 14);
    private final Entity[] entities = new Entity[Swarm.COUNT];
    private final int[] changedAt = new int[Swarm.COUNT];
    private int snapshot;

    KryoSwarm() {
        kryo.setReferences(false);
        kryo.setAutoReset(false);
        kryo.setOptimizedGenerics(false);
        kryo.register(Entity.class, serializer);
    }

    /** Rounds the units, and notes which changed. It is done once for all clients. */
    void take(SwarmFrame frame) {
        snapshot++;
        for (int i = 0; i < Swarm.COUNT; i++) {
            SwarmFrame.Entry unit = frame.units().get(i);
            Entity entity = new Entity();
            entity.id = (short) i;
            entity.x = (short) Math.round(unit.position().x() * 100);
            entity.y = (short) Math.round(unit.position().y() * 100);
            entity.z = (short) Math.round(unit.position().z() * 100);
            entity.yaw = (short) Math.round(Maths.deltaAngle(0, unit.yaw()));
            entity.health = (short) unit.health();
            entity.team = (byte) unit.team();
            if (entities[i] == null || !entity.sameAs(entities[i])) {
                entities[i] = entity;
                changedAt[i] = snapshot;
            }
        }
    }

    /** Writes one client's snapshot, and returns its bytes. */
    int write(int baselineAge) {
        output.reset();
        for (int i = 0; i < Swarm.COUNT; i++) {
            if (changedAt[i] > snapshot - baselineAge) {
                kryo.writeObject(output, entities[i], serializer);
            }
        }
        return output.position();
    }

    void checkLastWrite() {
        int count = 0;
        for (Input input = new UnsafeInput(output.toBytes()); !input.end(); count++) {
            Entity read = kryo.readObject(input, Entity.class, serializer);
            Row.check(read.sameAs(entities[read.id]), "Kryo read back another unit");
        }
        Row.check(count > Swarm.COUNT * 0.45, "Kryo wrote only " + count + " units");
    }
}
