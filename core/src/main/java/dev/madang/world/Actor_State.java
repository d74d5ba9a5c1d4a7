package dev.madang.world;

import static dev.madang.state.Audience.EVERYONE;
import static dev.madang.state.Audience.PREDICTOR;

import dev.madang.internal.codec.StateCodec;
import dev.madang.internal.codec.StateField;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.codec.ValueCodec;
import dev.madang.internal.codec.ValueCodecs;
import dev.madang.internal.messages.Events;
import dev.madang.internal.sequence.SequenceRun;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state that every actor has. It bears the name that generated code would, but is written by hand because the
 * transform keeps bare floats. {@code Records} has the offsets of the fields up to the scale.
 */
final class Actor_State extends StateCodec<Actor> {
    private static final ValueCodec<Vec3> VEC3 = new ValueCodec<>(
            struct("Vec3", StateType.Scalar.FLOAT, "x", "y", "z"),
            (out, v) -> {
                out.writeFloat(v.x());
                out.writeFloat(v.y());
                out.writeFloat(v.z());
            },
            in -> new Vec3(in.readFloat(), in.readFloat(), in.readFloat()));
    private static final ValueCodec<Quat> QUAT = new ValueCodec<>(
            struct("Quat", StateType.Scalar.FLOAT, "x", "y", "z", "w"),
            (out, q) -> {
                out.writeFloat(q.x());
                out.writeFloat(q.y());
                out.writeFloat(q.z());
                out.writeFloat(q.w());
            },
            in -> new Quat(in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat()));

    private static final ValueCodec<@Nullable Prefab<?>> PREFAB =
            ValueCodecs.maybe(ValueCodecs.<Prefab<?>>definition(Prefab.class));

    private static final ValueCodec<List<Events.Mute>> MUTED = ValueCodecs.immutableList(new ValueCodec<>(
            struct("Mute", StateType.Scalar.INT, "part", "event"),
            (out, mute) -> {
                out.writeInt(mute.part());
                out.writeInt(mute.event());
            },
            in -> new Events.Mute(in.readInt(), in.readInt())));

    /** The dots keep these names apart from any that a subclass declares. */
    private static final List<StateField> FIELDS = List.of(
            new StateField("actor.birthTick", ValueCodecs.LONG, EVERYONE, false),
            new StateField("actor.owner", ValueCodecs.ref(), EVERYONE, false),
            new StateField("transform.parent", ValueCodecs.ref(), EVERYONE, false),
            new StateField("transform.teleports", ValueCodecs.INT, EVERYONE, false),
            new StateField("transform.position", VEC3, EVERYONE, true),
            new StateField("transform.rotation", QUAT, EVERYONE, true),
            new StateField("transform.scale", VEC3, EVERYONE, true),
            new StateField("actor.prefab", PREFAB, EVERYONE, false),
            new StateField("actor.ticking", ValueCodecs.BOOLEAN, PREDICTOR, false),
            new StateField("actor.random", ValueCodecs.LONG, PREDICTOR, false),
            new StateField("actor.sequences", SequenceRun.LIST, PREDICTOR, false),
            new StateField("actor.unsubscribed", MUTED, PREDICTOR, false));

    @Override
    public List<StateField> fields() {
        return FIELDS;
    }

    @Override
    @SuppressWarnings("NullAway") // It does not see that PREFAB takes null.
    public void capture(Actor actor, StateWriter out) {
        out.writeLong(actor.entry.birthTick);
        out.writeLong(actor.entry.ownerId);
        actor.transform.capture(out);
        PREFAB.write(out, actor.entry.prefab);
        out.writeBoolean(actor.entry.ticking);
        out.writeLong(actor.entry.randomState);
        SequenceRun.LIST.write(out, actor.entry.runs);
        MUTED.write(out, actor.entry.muted);
    }

    @Override
    public void restore(Actor actor, StateReader in) {
        actor.entry.birthTick = in.readLong();
        actor.entry.ownerId = in.readLong();
        actor.transform.restore(in);
        actor.entry.prefab = PREFAB.read(in);
        actor.entry.ticking = in.readBoolean();
        actor.entry.randomState = in.readLong();
        actor.entry.runs = keepingUnchanged(actor.entry.runs, SequenceRun.LIST.read(in));
        actor.entry.muted = MUTED.read(in);
    }

    /** A step may restore its own actor, as an undo does, and its sequence must then go on. */
    private static List<SequenceRun> keepingUnchanged(List<SequenceRun> old, List<SequenceRun> restored) {
        if (old.isEmpty()) {
            return restored;
        }
        List<SequenceRun> runs = restored.stream()
                .map(run -> old.stream().filter(run::standsWith).findFirst().orElse(run))
                .toList();
        old.forEach(run -> run.dropped = !runs.contains(run));
        return runs;
    }

    private static StateType struct(String name, StateType each, String... members) {
        return new StateType.Struct(
                name,
                Stream.of(members)
                        .map(member -> new StateType.Member(member, each))
                        .toList());
    }
}
