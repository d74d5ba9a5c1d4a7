package dev.madang.physics;

import static dev.madang.state.Audience.PREDICTOR;

import dev.madang.internal.record.PartOfPose;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.events.Touch;
import dev.madang.physics.internal.geometry.Solid;
import dev.madang.state.Replicated;
import dev.madang.state.ServerOnly;

/**
 * Gives an actor a shape that blocks, or that senses what enters it. An actor may have several, and without a {@link
 * Body} they are static. The shape follows the actor's world position, rotation and scale. A disabled collider is not
 * there, and nor is that of a client-local actor. Use it on the world's thread, on the server or in predicted code.
 *
 * <pre>{@code
 * add(new Collider(Shape.rectangle(new Vec2(SIZE, SIZE)))).setFriction(0.5f);
 * }</pre>
 */
@PartOfPose
public final class Collider extends PhysicsPart {
    static final long[] NO_TOUCHES = {};

    @Replicated
    Shape shape = Shape.sphere(0.5f);

    @Replicated
    Vec3 offset = Vec3.ZERO;

    @Replicated
    Quat rotation = Quat.IDENTITY;

    @Replicated
    boolean trigger;

    @Replicated
    boolean oneWay;

    @Replicated
    int layer;

    @Replicated
    float friction = 0.6f;

    @Replicated
    float restitution;

    /** What the actor's listeners have been told that this touches, as {@link Touch} packs it. */
    @Replicated(to = PREDICTOR)
    long[] touches = NO_TOUCHES;

    /** The touches that no client can predict, which would otherwise be a correction on every tick. */
    @ServerOnly
    long[] serverTouches = NO_TOUCHES;

    /** How fast writes to the transform moved the actor in the last tick, in metres a second, rounded up. Its first collider keeps it. */
    @Replicated(to = PREDICTOR)
    int writtenSpeed;

    /** Creates a sphere of 1 m across. */
    public Collider() {}

    /** A shape with a bad size is refused when this enters a world, since only then is there an actor to name. */
    public Collider(Shape shape) {
        this.shape = shape;
    }

    @Override
    protected void beginPlay() {
        check(shape);
    }

    /** Returns the shape before the actor's scale. */
    public Shape shape() {
        return shape;
    }

    /**
     * Changes the shape, as when a character crouches.
     *
     * @throws IllegalArgumentException if a size is not positive and finite
     */
    public Collider setShape(Shape shape) {
        check(shape);
        willChange();
        this.shape = shape;
        return this;
    }

    /** Returns where the shape's origin is in the actor's own space, in metres: zero by default. */
    public Vec3 offset() {
        return offset;
    }

    /** Places the shape's origin in the actor's own space, in metres. */
    public Collider setOffset(Vec3 offset) {
        willChange();
        this.offset = finite("offset", offset);
        return this;
    }

    /** Places the shape's origin in the actor's own XY plane, in metres. */
    public Collider setOffset(Vec2 offset) {
        return setOffset(offset.withZ(0));
    }

    /** Returns how the shape is turned within the actor: not at all, by default. */
    public Quat rotation() {
        return rotation;
    }

    /** Turns the shape within the actor. The actor's scale then stretches the shape along the shape's own axes. */
    public Collider setRotation(Quat rotation) {
        finite("rotation", rotation.dot(rotation));
        willChange();
        this.rotation = rotation.normalized();
        return this;
    }

    /** Tells whether this only senses. By default it blocks. */
    public boolean isTrigger() {
        return trigger;
    }

    /** A trigger blocks nothing and adds no mass. It only tells a {@link ContactListener} what overlaps it. */
    public Collider setTrigger(boolean trigger) {
        willChange();
        this.trigger = trigger;
        return this;
    }

    /** Tells whether this blocks only from above. By default it blocks from all sides. */
    public boolean isOneWay() {
        return oneWay;
    }

    /**
     * Makes this a platform that bodies and characters pass through from below and from the sides, and land on from above, which is
     * +Y. Queries and triggers find it as before.
     */
    public Collider setOneWay(boolean oneWay) {
        willChange();
        this.oneWay = oneWay;
        return this;
    }

    /** Returns its layer, from 0 to 31. */
    public int layer() {
        return layer;
    }

    /** Puts this on one of the {@link Layers}, from 0, the default, to 31. */
    public Collider setLayer(int layer) {
        if (layer < 0 || layer >= Layers.COUNT) {
            throw refusal("layer", "from 0 to 31", layer);
        }
        willChange();
        this.layer = layer;
        return this;
    }

    /** Returns the coefficient of friction. Ice is about 0.05, and rubber 1. */
    public float friction() {
        return friction;
    }

    /** Sets the coefficient of friction, 0.6 by default. A contact uses the geometric mean of its two. */
    public Collider setFriction(float friction) {
        willChange();
        this.friction = notNegative("friction", friction);
        return this;
    }

    /** Returns the share of its speed that a bounce keeps. A football's is about 0.8. */
    public float restitution() {
        return restitution;
    }

    /** Sets the share of its speed that a bounce keeps, from 0, the default, to 1. A contact uses the larger of its two. */
    public Collider setRestitution(float restitution) {
        if (!(restitution >= 0 && restitution <= 1)) {
            throw refusal("restitution", "from 0 to 1", restitution);
        }
        willChange();
        this.restitution = restitution;
        return this;
    }

    private void check(Shape candidate) {
        String problem = Solid.problem(candidate);
        if (problem != null) {
            throw new IllegalArgumentException(this + ": " + problem);
        }
    }
}
