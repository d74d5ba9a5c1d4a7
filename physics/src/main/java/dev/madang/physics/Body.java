package dev.madang.physics;

import static dev.madang.internal.codec.NeededFor.Use.EXTRAPOLATION;
import static dev.madang.state.Audience.PREDICTOR;

import dev.madang.internal.codec.NeededFor;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.dynamics.WarmStart;
import dev.madang.physics.internal.geometry.RotationVectors;
import dev.madang.physics.internal.geometry.Rounding;
import dev.madang.physics.internal.index.Node;
import dev.madang.state.Replicated;
import dev.madang.state.ServerOnly;

/**
 * Lets physics move an actor. Its centre of mass and inertia come from the actor's {@link Collider}s. A write to the
 * transform is a jump, which keeps the velocity. A disabled body is static.
 *
 * <pre>{@code
 * add(new Collider(Shape.rectangle(new Vec2(SIZE, SIZE)))).setFriction(0.5f);
 * add(new Body()).setPlanar(true).setMass(10);
 * }</pre>
 *
 * <p>Directions and points are in world space. Use it on the world's thread, on the server or in predicted code: a
 * client that does not predict the actor is not sent its velocities or whether it sleeps.
 */
public final class Body extends PhysicsPart {
    /** What moves a body. */
    public enum Type {
        /** Nothing. */
        STATIC,
        /** Its velocity alone. It pushes dynamic bodies, and passes through all others. */
        KINEMATIC,
        /** Gravity, forces, contacts and joints. */
        DYNAMIC
    }

    private static final float LIGHTEST = 1e-6f;

    @Replicated
    Type type = Type.DYNAMIC;

    @Replicated
    float mass = 1;

    @Replicated
    float gravityScale = 1;

    @Replicated
    float linearDamping;

    @Replicated
    float angularDamping = 0.05f;

    @Replicated
    boolean planar;

    @Replicated
    boolean rotationLocked;

    @Replicated
    boolean sleepAllowed = true;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 velocity = Vec3.ZERO;

    /** In radians a second. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 spin = Vec3.ZERO;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 force = Vec3.ZERO;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 torque = Vec3.ZERO;

    /** What {@link Rounding} took from the last step's move. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 remainder = Vec3.ZERO;

    /** Whether the velocities are for one step only. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    boolean arriving;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    int stillTicks;

    /** 0 while awake; else a hash of the surroundings in which it fell asleep. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    int restStamp;

    /** What pushed a pawn in the last step. Other players' clients go on with it. */
    @ServerOnly
    @NeededFor(EXTRAPOLATION)
    Vec3 lastForce = Vec3.ZERO;

    @ServerOnly
    @NeededFor(EXTRAPOLATION)
    Vec3 lastTorque = Vec3.ZERO;

    /** The last step's impulses, as {@link WarmStart} packs them. It is last, since its length varies. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    int[] contacts = WarmStart.NONE;

    /** Creates a dynamic body of 1 kg. */
    public Body() {}

    /** Returns what moves this body: {@link Type#DYNAMIC} by default. */
    public Type type() {
        return type;
    }

    /** Changes the type at any time. A body that is made static loses its velocities. */
    public Body setType(Type type) {
        wake();
        if (type != this.type) {
            contacts = WarmStart.NONE;
            force = torque = Vec3.ZERO;
            arriving = false;
            if (system != null && actor().isAlive()) {
                system.carrierChanged(actor());
            }
        }
        this.type = type;
        return setMotion(velocity, spin);
    }

    /** Returns the mass in kilograms: 1 by default. */
    public float mass() {
        return mass;
    }

    /**
     * Sets the mass in kilograms. It is not worked out from the colliders' size: a crate is about 10, and a car 1,000.
     *
     * @throws IllegalArgumentException if it is under a milligram, or not finite
     */
    public Body setMass(float mass) {
        if (!Float.isFinite(mass) || mass < LIGHTEST) {
            throw refusal("mass", "finite and at least a milligram", mass);
        }
        wake();
        this.mass = mass;
        return this;
    }

    /** Returns what the world's gravity is multiplied by for this body: 1 by default. */
    public float gravityScale() {
        return gravityScale;
    }

    /** Multiplies the world's gravity for this body; 0 lets it float. */
    public Body setGravityScale(float scale) {
        wake();
        gravityScale = finite("gravity scale", scale);
        return this;
    }

    /** Returns the rate, per second, at which the velocity decays: 0 by default. */
    public float linearDamping() {
        return linearDamping;
    }

    /** Returns the rate, per second, at which the angular velocity decays: 0.05 by default. */
    public float angularDamping() {
        return angularDamping;
    }

    /** Sets the rates, per second, at which the velocity and the angular velocity decay: 0 and 0.05 by default. */
    public Body setDamping(float linear, float angular) {
        notNegative("linear damping", linear);
        notNegative("angular damping", angular);
        wake();
        linearDamping = linear;
        angularDamping = angular;
        return this;
    }

    /** Tells whether the body is locked to the XY plane, which by default it is not. */
    public boolean isPlanar() {
        return planar;
    }

    /** Locks the body to the XY plane, for a 2D game: it keeps its Z, and turns only about Z. */
    public Body setPlanar(boolean planar) {
        wake();
        this.planar = planar;
        return setMotion(velocity, spin);
    }

    /** Tells whether physics is kept from turning the body, which by default it is not. */
    public boolean isRotationLocked() {
        return rotationLocked;
    }

    /** Keeps physics from turning the body. A write to the transform still does. */
    public Body setRotationLocked(boolean locked) {
        wake();
        rotationLocked = locked;
        return setMotion(velocity, spin);
    }

    /** Tells whether the body may fall asleep, which by default it may. */
    public boolean isSleepAllowed() {
        return sleepAllowed;
    }

    /** A body sleeps once it and all near it have been slower than 1 cm/s for half a second, unless this forbids it. */
    public Body setSleepAllowed(boolean allowed) {
        wake();
        sleepAllowed = allowed;
        return this;
    }

    /** Tells whether the body has come to rest, and is left out of steps until something disturbs it. */
    public boolean isSleeping() {
        return restStamp != 0;
    }

    /** Wakes the body. A change to it, or to anything near it, does so anyway. */
    public void wake() {
        willChange();
        restStamp = 0;
        stillTicks = 0;
    }

    /** Returns the velocity of the centre of mass, in metres a second. */
    public Vec3 velocity() {
        return velocity;
    }

    /** Sets the velocity in metres a second, and wakes the body if it then moves. A static body ignores it. */
    public Body setVelocity(Vec3 velocity) {
        return setMotion(finite("velocity", velocity), spin);
    }

    /** Sets the velocity within the XY plane, in metres a second. */
    public Body setVelocity(Vec2 velocity) {
        return setVelocity(velocity.withZ(0));
    }

    /** Returns the axis of turning, with a length in degrees a second. In 2D, its Z is the counter-clockwise rate. */
    public Vec3 angularVelocity() {
        return spin.times(1 / RotationVectors.RADIANS_PER_DEGREE);
    }

    /** Sets the axis of turning, with a length in degrees a second. A static or locked body ignores it. */
    public Body setAngularVelocity(Vec3 degreesPerSecond) {
        return setMotion(
                velocity, finite("angular velocity", degreesPerSecond).times(RotationVectors.RADIANS_PER_DEGREE));
    }

    /** Sets the counter-clockwise rate of turning about Z. */
    public Body setAngularVelocity(float degreesPerSecond) {
        return setAngularVelocity(new Vec3(0, 0, degreesPerSecond));
    }

    /** Returns the centre of mass in the world. */
    public Vec3 centerOfMass() {
        Node node = node();
        return new Vec3(node.centreX, node.centreY, node.centreZ);
    }

    /** Returns the velocity of the point of this body that is at a place in the world, in metres a second. */
    public Vec3 velocityAt(Vec3 point) {
        return velocity.plus(spin.cross(point.minus(centerOfMass())));
    }

    /** Pushes a dynamic body at its centre of mass for the coming step, in newtons. */
    public void addForce(Vec3 force) {
        load(finite("force", force), Vec3.ZERO);
    }

    /** Pushes within the XY plane for the coming step, in newtons. Call it on every tick that the push lasts. */
    public void addForce(Vec2 force) {
        addForce(force.withZ(0));
    }

    /** Pushes at a point in the world, which also turns the body. */
    public void addForce(Vec3 force, Vec3 point) {
        load(finite("force", force), leverTo(point).cross(force));
    }

    /** Twists a dynamic body for the coming step, in newton metres. */
    public void addTorque(Vec3 torque) {
        load(Vec3.ZERO, finite("torque", torque));
    }

    /** Twists counter-clockwise about Z. */
    public void addTorque(float torque) {
        addTorque(new Vec3(0, 0, torque));
    }

    /** Changes a dynamic body's momentum at once, in newton seconds. */
    public void addImpulse(Vec3 impulse) {
        finite("impulse", impulse);
        if (type == Type.DYNAMIC) {
            setVelocity(velocity.plus(impulse.times(1 / mass)));
        }
    }

    /** Changes the momentum within the XY plane at once, in newton seconds: the mass times the speed to gain. */
    public void addImpulse(Vec2 impulse) {
        addImpulse(impulse.withZ(0));
    }

    /** Strikes at a point in the world, which also turns the body. */
    public void addImpulse(Vec3 impulse, Vec3 point) {
        Vec3 twist = leverTo(point).cross(finite("impulse", impulse));
        if (type == Type.DYNAMIC) {
            Node node = node();
            node.inertia.orient(node.pose, this);
            setMotion(velocity.plus(impulse.times(1 / mass)), spin.plus(node.inertia.spinFrom(twist)));
        }
    }

    /** Strikes at a point in the XY plane, which also turns the body about Z. */
    public void addImpulse(Vec2 impulse, Vec2 point) {
        addImpulse(impulse.withZ(0), point.withZ(centerOfMass().z()));
    }

    /**
     * Takes a kinematic body to a world position and rotation during the coming step, and stops it there. Unlike a write
     * to the transform, this pushes what is in the way, and carries what stands on it.
     *
     * @throws IllegalStateException if the body is not kinematic
     */
    public void moveTo(Vec3 position, Quat rotation) {
        finite("position", position);
        finite("rotation", rotation.dot(rotation));
        if (type != Type.KINEMATIC) {
            throw new IllegalStateException(this + " is not kinematic; call setType first, or set its velocity");
        }
        Quat from = transform().worldRotation();
        Quat to = rotationLocked ? from : rotation.normalized();
        Vec3 centre = node().inertia.centre;
        Vec3 shift = position.minus(transform().worldPosition())
                .plus(to.rotate(centre).minus(from.rotate(centre)));
        Vec3 turn = to.equals(from) ? Vec3.ZERO : RotationVectors.vectorOf(to.times(from.inverse()));
        setMotion(shift.times(world().tickRate()), turn.times(world().tickRate()));
        remainder = Vec3.ZERO;
        arriving = true;
    }

    /** Moves without turning. */
    public void moveTo(Vec3 position) {
        moveTo(position, transform().worldRotation());
    }

    private Body setMotion(Vec3 linear, Vec3 angular) {
        willChange();
        boolean fixed = type == Type.STATIC;
        velocity = fixed ? Vec3.ZERO : planar ? new Vec3(linear.x(), linear.y(), 0) : linear;
        spin = fixed || rotationLocked ? Vec3.ZERO : planar ? new Vec3(0, 0, angular.z()) : angular;
        arriving = false;
        if (isSleeping() && isMoving()) {
            wake();
        }
        return this;
    }

    /** Call it for a pawn's body before each step. Its code does not run where it is extrapolated, so its last load stands in. */
    void carryLoadOver(boolean extrapolated) {
        if (extrapolated) {
            load(lastForce, lastTorque);
        } else if (!lastForce.equals(force) || !lastTorque.equals(torque)) {
            willChange();
            lastForce = force;
            lastTorque = torque;
        }
    }

    boolean isMoving() {
        return !isZero(velocity) || !isZero(spin);
    }

    private void load(Vec3 moreForce, Vec3 moreTorque) {
        if (type == Type.DYNAMIC && isEnabled() && !(isZero(moreForce) && isZero(moreTorque))) {
            wake();
            force = force.plus(moreForce);
            torque = torque.plus(moreTorque);
        }
    }

    private Vec3 leverTo(Vec3 point) {
        return finite("point", point).minus(centerOfMass());
    }

    private Node node() {
        return PhysicsSystem.of(world()).index.describe(actor());
    }

    private static boolean isZero(Vec3 vector) {
        return vector.x() == 0 && vector.y() == 0 && vector.z() == 0;
    }
}
