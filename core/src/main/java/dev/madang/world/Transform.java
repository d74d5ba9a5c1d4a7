package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.math.Mirrors;
import dev.madang.internal.record.Records;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an actor is, in metres. Values are relative to the parent, if there is one, except where a name says "world". A
 * 2D game uses the methods that take a {@link Vec2} or an angle.
 *
 * <pre>{@code
 * transform().translate(input.move().clampLength(1).times(5 * deltaTime()));
 * }</pre>
 *
 * <p>It is state, and is replicated and interpolated. A setter throws an {@link IllegalArgumentException} for a value
 * that is NaN or infinite.
 */
public final class Transform {
    private static final float SHORTEST_ROTATION = 1e-5f;

    private final ActorEntry actor;
    private float x;
    private float y;
    private float z;
    private float qx;
    private float qy;
    private float qz;
    private float qw = 1;
    private Vec3 scale = Vec3.ONE;

    Transform(ActorEntry actor) {
        this.actor = actor;
    }

    /** Returns the position within the parent, or in the world if there is none. It starts at the origin. */
    public Vec3 position() {
        return new Vec3(x, y, z);
    }

    /** Returns the position in the XY plane. */
    public Vec2 xy() {
        return new Vec2(x, y);
    }

    /** Moves to a position, with no {@link Vec3} to allocate. */
    public void setPosition(float x, float y, float z) {
        if (!Float.isFinite(x + y + z)) {
            throw refusal("position", new Vec3(x, y, z));
        }
        actor.touchTransform();
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Moves to a position. Peers draw the actor on its way there over one tick; for a jump, use {@link #teleport}. */
    public void setPosition(Vec3 position) {
        setPosition(position.x(), position.y(), position.z());
    }

    /** Moves within the XY plane, and keeps Z. */
    public void setPosition(Vec2 position) {
        setPosition(position.x(), position.y(), z);
    }

    /** Moves by an offset, with no {@link Vec3} to allocate. */
    public void translate(float dx, float dy, float dz) {
        setPosition(x + dx, y + dy, z + dz);
    }

    /** Moves by an offset along the parent's axes, or the world's. The actor's own rotation plays no part. */
    public void translate(Vec3 offset) {
        translate(offset.x(), offset.y(), offset.z());
    }

    /** Moves by an offset within the XY plane. */
    public void translate(Vec2 offset) {
        translate(offset.x(), offset.y(), 0);
    }

    /** Moves as a jump: no peer draws the actor on its way there. */
    public void teleport(Vec3 position) {
        setPosition(position);
        actor.touch();
        actor.teleports++;
    }

    /** Moves as a jump within the XY plane, and keeps Z. */
    public void teleport(Vec2 position) {
        teleport(position.withZ(z));
    }

    /** Returns the rotation within the parent, or in the world if there is none. It starts as the identity. */
    public Quat rotation() {
        return new Quat(qx, qy, qz, qw);
    }

    /** Sets the rotation, and normalizes it. */
    public void setRotation(Quat rotation) {
        if (!Float.isFinite(rotation.dot(rotation))) {
            throw refusal("rotation", rotation);
        }
        actor.touchTransform();
        // As Quat.normalized does, whose choice between two objects would keep the JIT from dropping the allocation.
        double length = Math.sqrt((double) rotation.x() * rotation.x()
                + (double) rotation.y() * rotation.y()
                + (double) rotation.z() * rotation.z()
                + (double) rotation.w() * rotation.w());
        if (length > SHORTEST_ROTATION) {
            turn(
                    (float) (rotation.x() / length),
                    (float) (rotation.y() / length),
                    (float) (rotation.z() / length),
                    (float) (rotation.w() / length));
        } else {
            turn(0, 0, 0, 1);
        }
    }

    /** Returns where the actor's +X points in the XY plane: degrees counter-clockwise, from -180 to 180. */
    public float angle() {
        return rotation().rotate(Vec3.X).xy().angle();
    }

    /** Sets the rotation to a turn about Z, which is all that a 2D game needs. */
    public void setAngle(float degrees) {
        setRotation(Quat.axisAngle(Vec3.Z, degrees));
    }

    /** Returns the factor along each of the actor's own axes. It starts as 1 on all three. */
    public Vec3 scale() {
        return scale;
    }

    /**
     * Sets the factors, which also stretch children and colliders. A negative one mirrors, as to face a sprite left.
     */
    public void setScale(Vec3 scale) {
        if (!Float.isFinite(scale.x() + scale.y() + scale.z())) {
            throw refusal("scale", scale);
        }
        actor.touchTransform();
        this.scale = scale;
    }

    /** Returns the position in the world, after every ancestor's transform. */
    public Vec3 worldPosition() {
        return toWorld(Vec3.ZERO);
    }

    /** Returns the rotation that, after {@link #worldScale}, gives this actor's pose. A mirrored parent reverses turns. */
    public Quat worldRotation() {
        Quat total = rotation();
        Transform above = above();
        for (int depth = 0; above != null && depth < Records.MAX_ANCESTORS; depth++, above = above.above()) {
            total = above.rotation().times(Mirrors.reflect(total, above.scale));
        }
        return total;
    }

    /** Turns so that {@link #worldRotation} is this, however the parents are turned or mirrored. */
    public void setWorldRotation(Quat rotation) {
        Transform above = above();
        setRotation(above == null ? rotation : above.toLocal(rotation));
    }

    /** Returns the product of the scales above, which is exact unless an unevenly scaled parent has a turned child. */
    public Vec3 worldScale() {
        Vec3 total = scale;
        Transform above = above();
        for (int depth = 0; above != null && depth < Records.MAX_ANCESTORS; depth++, above = above.above()) {
            total = total.times(above.scale);
        }
        return total;
    }

    /** Takes a point from this actor's own space to the world's. */
    public Vec3 toWorld(Vec3 point) {
        Vec3 result = point;
        Transform level = this;
        for (int depth = 0; level != null && depth <= Records.MAX_ANCESTORS; depth++, level = level.above()) {
            result = level.rotation().rotate(result.times(level.scale)).plus(level.position());
        }
        return result;
    }

    /** Takes a point from the world's space to this actor's own. An axis scaled to nothing gives 0. */
    public Vec3 toLocal(Vec3 point) {
        return toLocal(point, 0);
    }

    /** Returns the actor that this one is attached to, or null. */
    public @Nullable Actor parent() {
        return actor.kernel().context.reach(actor.parentId);
    }

    /** Returns the living actors whose parent this is, oldest first. */
    public List<Actor> children() {
        return actor.kernel().context.reachAll(actor.kernel().actors.childrenOf(actor), Actor.class);
    }

    /**
     * Attaches to a parent, or detaches given null, and stays where it is in the world. A child ends with its parent.
     *
     * @throws IllegalArgumentException if that would make a loop or too deep a chain, or if other peers lack the parent
     */
    public void setParent(@Nullable Actor parent) {
        if (parent != null) {
            checkParent(parent.entry);
        }
        Vec3 position = worldPosition();
        Quat turn = worldRotation();
        Vec3 size = worldScale();
        if (parent != null) {
            position = parent.transform.toLocal(position);
            turn = parent.transform.toLocal(turn);
            size = divide(size, parent.transform.worldScale());
        }
        setPosition(position);
        setRotation(turn);
        setScale(size);
        actor.link(parent == null ? 0 : parent.id());
        if (parent != null && !parent.isAlive()) {
            actor.actor.despawn();
        }
    }

    /** Returns the rotation that gives a child of this actor a world rotation. */
    Quat toLocal(Quat worldRotation) {
        return Mirrors.reflect(worldRotation().inverse().times(worldRotation), worldScale());
    }

    /** Sets both exactly, with no normalising. */
    void setPose(Vec3 position, Quat turn) {
        setPosition(position);
        turn(turn.x(), turn.y(), turn.z(), turn.w());
    }

    void placeAt(Transform other) {
        setPosition(other.worldPosition());
        setRotation(other.worldRotation());
    }

    void copyFrom(Transform other) {
        x = other.x;
        y = other.y;
        z = other.z;
        turn(other.qx, other.qy, other.qz, other.qw);
        scale = other.scale;
    }

    void capture(StateWriter out) {
        out.writeLong(actor.parentId);
        out.writeInt(actor.teleports);
        capturePose(out);
    }

    /** The setters refuse NaN, so the raw bits are the same on every CPU. */
    void capturePose(StateWriter out) {
        int at = out.claim(Records.SCALE_END - Records.POSITION);
        int[] words = out.buffer();
        words[at] = Float.floatToRawIntBits(x);
        words[at + 1] = Float.floatToRawIntBits(y);
        words[at + 2] = Float.floatToRawIntBits(z);
        words[at + 3] = Float.floatToRawIntBits(qx);
        words[at + 4] = Float.floatToRawIntBits(qy);
        words[at + 5] = Float.floatToRawIntBits(qz);
        words[at + 6] = Float.floatToRawIntBits(qw);
        words[at + 7] = Float.floatToRawIntBits(scale.x());
        words[at + 8] = Float.floatToRawIntBits(scale.y());
        words[at + 9] = Float.floatToRawIntBits(scale.z());
    }

    void restore(StateReader in) {
        actor.link(in.readLong());
        actor.teleports = in.readInt();
        x = in.readFloat();
        y = in.readFloat();
        z = in.readFloat();
        turn(in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat());
        // Most actors are unscaled, and share the constant.
        Vec3 size = new Vec3(in.readFloat(), in.readFloat(), in.readFloat());
        scale = size.equals(Vec3.ONE) ? Vec3.ONE : size;
    }

    /** Takes the position, rotation and scale of a record, for drawing. */
    void show(int[] record) {
        actor.touchTransform();
        x = Float.intBitsToFloat(record[Records.POSITION]);
        y = Float.intBitsToFloat(record[Records.POSITION + 1]);
        z = Float.intBitsToFloat(record[Records.POSITION + 2]);
        Quat turn = Records.quatAt(record, Records.ROTATION);
        turn(turn.x(), turn.y(), turn.z(), turn.w());
        Vec3 size = new Vec3(
                Float.intBitsToFloat(record[Records.POSE_END]),
                Float.intBitsToFloat(record[Records.POSE_END + 1]),
                Float.intBitsToFloat(record[Records.POSE_END + 2]));
        if (!size.equals(scale)) {
            scale = size;
        }
    }

    private void turn(float x, float y, float z, float w) {
        qx = x;
        qy = y;
        qz = z;
        qw = w;
    }

    private void checkParent(ActorEntry parent) {
        boolean hidden = parent.clientLocal
                || (parent.stateClass().isServerOnly() && !actor.stateClass().isServerOnly());
        if (hidden && !actor.clientLocal) {
            throw new IllegalArgumentException(actor + " cannot be a child of " + parent + ", which other peers lack");
        }
        int depth = 0;
        for (ActorEntry level = parent; level != null; level = level.parent()) {
            if (level == actor) {
                throw new IllegalArgumentException(actor + " cannot be a child of " + parent + ", which is below it");
            }
            if (++depth > Records.MAX_ANCESTORS) {
                throw new IllegalArgumentException(
                        actor + " would have more than " + Records.MAX_ANCESTORS + " ancestors");
            }
        }
        if (actor.kernel().actors.hasMoreLevelsBelow(actor, Records.MAX_ANCESTORS - depth)) {
            throw new IllegalArgumentException(
                    "an actor below " + actor + " would have more than " + Records.MAX_ANCESTORS + " ancestors");
        }
    }

    private Vec3 toLocal(Vec3 point, int depth) {
        Transform above = depth < Records.MAX_ANCESTORS ? above() : null;
        Vec3 inParent = above == null ? point : above.toLocal(point, depth + 1);
        return divide(rotation().inverse().rotate(inParent.minus(position())), scale);
    }

    private @Nullable Transform above() {
        ActorEntry parent = actor.parent();
        return parent == null ? null : parent.actor.transform;
    }

    private static Vec3 divide(Vec3 a, Vec3 b) {
        return new Vec3(b.x() == 0 ? 0 : a.x() / b.x(), b.y() == 0 ? 0 : a.y() / b.y(), b.z() == 0 ? 0 : a.z() / b.z());
    }

    private IllegalArgumentException refusal(String what, Object value) {
        return new IllegalArgumentException(actor + ": the " + what + " must be finite, but is " + value);
    }
}
