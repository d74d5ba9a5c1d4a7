package dev.madang.world;

import static dev.madang.state.Audience.EVERYONE;
import static dev.madang.state.Audience.PREDICTOR;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.state.codec.StateCodec;
import dev.madang.state.codec.StateField;
import dev.madang.state.codec.StateReader;
import dev.madang.state.codec.StateType;
import dev.madang.state.codec.StateWriter;
import dev.madang.state.codec.ValueCodec;
import dev.madang.state.codec.ValueCodecs;
import java.util.List;
import java.util.stream.Stream;

/**
 * The state that every actor has. It bears the name that generated code would, but is written by hand because the
 * transform keeps bare floats. {@code Records} relies on the order of the first four fields.
 */
final class Actor_State extends StateCodec<Actor> {
    private static final ValueCodec<Vec3> VEC3 = new ValueCodec<>(
            floats("Vec3", "x", "y", "z"),
            (out, v) -> {
                out.writeFloat(v.x());
                out.writeFloat(v.y());
                out.writeFloat(v.z());
            },
            in -> new Vec3(in.readFloat(), in.readFloat(), in.readFloat()));
    private static final ValueCodec<Quat> QUAT = new ValueCodec<>(
            floats("Quat", "x", "y", "z", "w"),
            (out, q) -> {
                out.writeFloat(q.x());
                out.writeFloat(q.y());
                out.writeFloat(q.z());
                out.writeFloat(q.w());
            },
            in -> new Quat(in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat()));

    /** The dots keep these names apart from any that a subclass declares. */
    private static final List<StateField> FIELDS = List.of(
            new StateField("actor.birthTick", ValueCodecs.LONG, EVERYONE, false, null),
            new StateField("actor.owner", ValueCodecs.ref(), EVERYONE, false, null),
            new StateField("transform.parent", ValueCodecs.ref(), EVERYONE, false, null),
            new StateField("transform.teleports", ValueCodecs.INT, EVERYONE, false, null),
            new StateField("transform.position", VEC3, EVERYONE, true, null),
            new StateField("transform.rotation", QUAT, EVERYONE, true, null),
            new StateField("transform.scale", VEC3, EVERYONE, true, null),
            new StateField("actor.ticking", ValueCodecs.BOOLEAN, PREDICTOR, false, null),
            new StateField("actor.random", ValueCodecs.LONG, PREDICTOR, false, null));

    @Override
    public List<StateField> fields() {
        return FIELDS;
    }

    @Override
    public void capture(Actor actor, StateWriter out) {
        out.writeLong(actor.birthTick);
        out.writeLong(actor.ownerId);
        actor.transform.capture(out);
        out.writeBoolean(actor.ticking);
        out.writeLong(actor.randomState);
    }

    @Override
    public void restore(Actor actor, StateReader in) {
        actor.birthTick = in.readLong();
        actor.ownerId = in.readLong();
        actor.transform.restore(in);
        actor.ticking = in.readBoolean();
        actor.randomState = in.readLong();
    }

    private static StateType floats(String name, String... members) {
        return new StateType.Struct(
                name,
                Stream.of(members)
                        .map(member -> new StateType.Member(member, StateType.Scalar.FLOAT))
                        .toList());
    }
}
