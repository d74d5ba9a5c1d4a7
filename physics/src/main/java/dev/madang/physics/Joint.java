package dev.madang.physics;

import static dev.madang.internal.codec.NeededFor.Use.EXTRAPOLATION;
import static dev.madang.state.Audience.PREDICTOR;

import dev.madang.internal.codec.NeededFor;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.dynamics.JointRows;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Ties its actor to another, or to the world. One of the two needs a dynamic {@link Body}. It does nothing until it is
 * connected, while it is disabled, and once the other actor is gone. Use it on the world's thread, on the server or in
 * predicted code.
 */
public abstract sealed class Joint extends PhysicsPart permits DistanceJoint, HingeJoint {

    @Replicated
    boolean connected;

    /** Empty for the world. */
    @Replicated
    Ref<Actor> other = Ref.empty();

    /** Turned with its own actor, but not scaled, as is the other anchor with the other. */
    @Replicated
    Vec3 anchor = Vec3.ZERO;

    @Replicated
    Vec3 otherAnchor = Vec3.ZERO;

    @Replicated
    boolean colliding;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    final float[] impulses = new float[JointRows.MAX_ROWS];

    Joint() {}

    /** Returns the actor at the other end, or null if that is the world or is gone. */
    public final @Nullable Actor other() {
        return other.get(world());
    }

    /** Tells whether the two actors collide with each other. */
    public final boolean isColliding() {
        return colliding;
    }

    /** Lets the two actors collide with each other, which by default they do not. */
    public final void setColliding(boolean colliding) {
        wakeBothEnds();
        this.colliding = colliding;
    }

    /** Adds this joint's constraints, for where its bodies are now. */
    abstract void constrain(JointRows rows);

    final void attach(@Nullable Actor to, Vec3 point, Vec3 otherPoint) {
        finite("anchor", point);
        finite("anchor", otherPoint);
        if (to != null && (to.id() == actor().id() || to.find(PhysicsPart.class) == null)) {
            throw refusal("other end", "another actor with a Collider or a Body, or null for the world", to);
        }
        wakeBothEnds();
        connected = true;
        other = Ref.to(to);
        anchor = inFrameOf(actor(), point);
        otherAnchor = to == null ? otherPoint : inFrameOf(to, otherPoint);
        forgetImpulses();
        wakeBothEnds();
    }

    final void forgetImpulses() {
        Arrays.fill(impulses, 0);
    }

    /** Call it before a write to state. */
    final void wakeBothEnds() {
        willChange();
        if (system != null) {
            wake(actor());
            wake(other());
        }
    }

    static Quat rotationOf(@Nullable Actor actor) {
        return actor == null ? Quat.IDENTITY : actor.transform().worldRotation();
    }

    private static Vec3 inFrameOf(Actor actor, Vec3 point) {
        return rotationOf(actor).inverse().rotate(point.minus(actor.transform().worldPosition()));
    }

    private static void wake(@Nullable Actor actor) {
        Body body = actor == null ? null : actor.find(Body.class);
        if (body != null) {
            body.wake();
        }
    }
}
