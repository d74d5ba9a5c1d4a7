package dev.madang.physics;

import static dev.madang.internal.codec.NeededFor.Use.EXTRAPOLATION;
import static dev.madang.state.Audience.PREDICTOR;

import dev.madang.internal.codec.NeededFor;
import dev.madang.internal.record.Recipient;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.character.CharacterMove;
import dev.madang.physics.internal.character.CharacterSweep;
import dev.madang.physics.internal.character.GroundContact;
import dev.madang.physics.internal.geometry.Rounding;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.TransformWrites;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.ServerOnly;
import dev.madang.world.Actor;
import dev.madang.world.Pawn;
import dev.madang.world.Ref;
import org.jspecify.annotations.Nullable;

/**
 * Walks, jumps and falls for its actor, which needs a solid {@link Collider} with an upright capsule or a sphere, and no
 * {@link Body}. Up is +Y. It moves once a tick, after the bodies, whether or not it was asked to; it stands still while
 * that collider is disabled.
 *
 * <pre>{@code
 * character.walk(input.move().clampLength(1).times(SPEED));
 * if (input.jump()) {
 *     character.jump(JUMP_SPEED);
 * }
 * }</pre>
 *
 * <p>Use it on the world's thread, on the server or in predicted code. On a pawn it is predicted as it is.
 */
@Predicted
public final class CharacterController extends PhysicsPart {

    @Replicated
    float slopeLimit = 45;

    @Replicated
    float stepHeight = 0.3f;

    @Replicated
    float snapDistance = 0.3f;

    @Replicated
    float gravityScale = 1;

    @Replicated
    float pushForce = 500;

    @Replicated
    boolean planar;

    @Replicated(precision = 1f / 32)
    Vec3 velocity = Vec3.ZERO;

    /** Empty in the air. */
    @Replicated
    Ref<Actor> ground = Ref.empty();

    @Replicated(precision = 1f / 256)
    Vec3 groundNormal = Vec3.Y;

    /** The velocity that was asked for, until the next move. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 walking = Vec3.ZERO;

    /** What a pawn asked for in the last tick. Other players' clients go on with it. */
    @ServerOnly
    @NeededFor(EXTRAPOLATION)
    Vec3 lastWalk = Vec3.ZERO;

    /** The velocity that it keeps in the air. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 momentum = Vec3.ZERO;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    boolean launched;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    boolean dropping;

    /** What {@link Rounding} took from the last tick's move across the ground. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 remainder = Vec3.ZERO;

    /** Where it stood after the last move, and where the ground's actor was then. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 foothold = Vec3.ZERO;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Vec3 groundPosition = Vec3.ZERO;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    Quat groundRotation = Quat.IDENTITY;

    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    int groundJumps;

    /** Whether the last move found it inside something, with no way out. */
    @Replicated(to = PREDICTOR)
    @NeededFor(EXTRAPOLATION)
    boolean crushed;

    private transient @Nullable CharacterMove movement;
    private transient Vec3 groundVelocity = Vec3.ZERO;

    /** Creates a controller with settings that suit a person of about 1.8 m. */
    public CharacterController() {}

    /** Asks for a velocity in world space, in metres a second, for this tick only. Its Y is ignored. It steers in the air too. */
    public void walk(Vec3 velocity) {
        finite("walking velocity", velocity);
        willChange();
        walking = new Vec3(velocity.x(), 0, velocity.z());
    }

    /** Walks along X, for a 2D game. */
    public void walk(float speed) {
        walk(new Vec3(speed, 0, 0));
    }

    /** Leaves the ground at a speed in metres a second, and tells whether it could: in the air it does nothing. */
    public boolean jump(float speed) {
        notNegative("jump speed", speed);
        if (!isGrounded()) {
            return false;
        }
        launch(new Vec3(0, speed, 0));
        return true;
    }

    /** Falls through the {@linkplain Collider#setOneWay one-way} platform that it stands on. Anywhere else it does nothing. */
    public void dropThrough() {
        willChange();
        dropping = true;
    }

    /** Throws the character, from the ground or the air, in metres a second. Walking adds to this until it lands. */
    public void launch(Vec3 velocity) {
        finite("launch velocity", velocity);
        willChange();
        momentum = velocity;
        launched = true;
    }

    /** Throws the character within the XY plane, in metres a second. */
    public void launch(Vec2 velocity) {
        launch(velocity.withZ(0));
    }

    /** Returns how fast it really moved in the last tick, in metres a second, leaving out what the ground added. */
    public Vec3 velocity() {
        return velocity;
    }

    /** Tells whether the last move ended on something to stand on, and it has not jumped since. */
    public boolean isGrounded() {
        return !launched && !ground.equals(Ref.empty());
    }

    /** Tells whether it is squeezed with no way out, as between a lift and a ceiling. Only the server and a predicting client know. */
    public boolean isCrushed() {
        return crushed;
    }

    /** Returns the actor that it stands on, or null. */
    public @Nullable Actor ground() {
        return launched ? null : ground.get(world());
    }

    /** Returns the unit normal of what it stands on, or +Y in the air. */
    public Vec3 groundNormal() {
        return groundNormal;
    }

    /** Returns the steepest slope that it can stand on, in degrees. */
    public float slopeLimit() {
        return slopeLimit;
    }

    /** Sets the steepest slope that it can stand on and climb: from 0 to 85 degrees, and 45 by default. */
    public CharacterController setSlopeLimit(float degrees) {
        if (!(degrees >= 0 && degrees <= 85)) {
            throw refusal("slope limit", "from 0 to 85 degrees", degrees);
        }
        willChange();
        slopeLimit = degrees;
        return this;
    }

    /** Returns the highest step that it walks up, in metres. */
    public float stepHeight() {
        return stepHeight;
    }

    /** Sets the highest step that it walks up, 0.3 m by default. */
    public CharacterController setStepHeight(float metres) {
        willChange();
        stepHeight = notNegative("step height", metres);
        return this;
    }

    /** Returns the deepest drop that it walks down without leaving the ground, in metres. */
    public float snapDistance() {
        return snapDistance;
    }

    /**
     * Sets the deepest drop that it walks down without leaving the ground. The default of 0.3 m keeps it on stairs. At
     * 0 it skips down them and down slopes, and cannot jump while it does.
     */
    public CharacterController setSnapDistance(float metres) {
        willChange();
        snapDistance = notNegative("snap distance", metres);
        return this;
    }

    /** Returns what gravity is multiplied by for this character: 1 by default. */
    public float gravityScale() {
        return gravityScale;
    }

    /** Multiplies the Y part of the world's gravity for this character. */
    public CharacterController setGravityScale(float scale) {
        willChange();
        gravityScale = notNegative("gravity scale", scale);
        return this;
    }

    /** Returns the most that it pushes a dynamic body with, in newtons. */
    public float pushForce() {
        return pushForce;
    }

    /** Sets the most that it pushes a dynamic body with, 500 newtons by default. */
    public CharacterController setPushForce(float newtons) {
        willChange();
        pushForce = notNegative("push force", newtons);
        return this;
    }

    /** Tells whether it is locked to the XY plane, which by default it is not. */
    public boolean isPlanar() {
        return planar;
    }

    /** Locks the character to the XY plane, for a 2D game: it keeps its Z, and no platform turns it. */
    public CharacterController setPlanar(boolean planar) {
        willChange();
        this.planar = planar;
        return this;
    }

    /** Guesses its own velocity in the coming move, for what it carries. A stair is left out, since that would be a kick. */
    Vec3 expectedVelocity(Vec3 gravity) {
        float rise = isGrounded()
                ? -(groundNormal.x() * velocity.x() + groundNormal.z() * velocity.z()) / groundNormal.y()
                : momentum.y() + gravity.y() * gravityScale * deltaTime() / 2;
        return new Vec3(velocity.x(), rise, velocity.z());
    }

    /** Goes where its ground has gone. Neighbours all do this before any of them moves, or they would be in each other's way. */
    void followGround(PhysicsSystem in) {
        CharacterMove with = movementIn(in);
        groundVelocity = Vec3.ZERO;
        Node own = in.index.describe(actor());
        if (with.sweep.begin(own)) {
            Vec3 start = with.sweep.position;
            groundVelocity = ride(own, in.index.find(ground.id()), with).times(world().tickRate());
            shift(with.sweep.position.minus(start));
        }
    }

    /** Runs once a tick while enabled, where the actor is simulated, after {@link #followGround}. */
    void move(PhysicsSystem in) {
        if (in.host.roleFor(actor()) == Recipient.EXTRAPOLATOR) {
            walking = lastWalk;
        } else if (actor() instanceof Pawn) {
            lastWalk = walking;
        }
        CharacterMove movement = movementIn(in);
        CharacterSweep sweep = movement.sweep;
        if (sweep.begin(in.index.describe(actor()))) {
            Vec3 start = sweep.position;
            crushed = !sweep.getClear();
            if (dropping && isGrounded()) {
                sweep.sinkIntoPlatform();
            }
            Vec3 clear = sweep.position;
            GroundContact footing = advance(movement, in.physics.gravity().y() * gravityScale);
            velocity = sweep.position.minus(clear).times(world().tickRate());
            standOn(footing);
            shift(sweep.position.minus(start));
            movement.pushBodies(sweep.flatten(walking));
        }
        walking = Vec3.ZERO;
        dropping = false;
    }

    private CharacterMove movementIn(PhysicsSystem system) {
        if (movement == null) {
            movement = new CharacterMove(this, system.index, system.queries);
        }
        return movement;
    }

    /** Follows the ground's last move, however that was made, and returns how far that took the foothold. */
    private Vec3 ride(Node own, @Nullable Node floor, CharacterMove with) {
        // Following the last tremble of a body that has just fallen asleep would wake it again. An ancestor has taken
        // it along already.
        if (floor == null || floor.isAsleep() || floor.jumps != groundJumps || own.isBelow(floor)) {
            return Vec3.ZERO;
        }
        Vec3 carry = floor.position().minus(groundPosition);
        Quat turn = floor.rotation().equals(groundRotation)
                ? null
                : floor.rotation().times(groundRotation.inverse());
        if (turn != null) {
            Vec3 arm = foothold.minus(groundPosition);
            carry = carry.plus(turn.normalized().rotate(arm).minus(arm));
        }
        if (carry.length() > TransformWrites.FASTEST_CARRIER * deltaTime()) {
            return Vec3.ZERO;
        }
        if (turn != null && !planar) {
            transform()
                    .setRotation(new Quat(0, turn.y(), 0, turn.w())
                            .normalized()
                            .times(transform().rotation()));
        }
        carry = with.sweep.flatten(carry);
        with.ride(floor, carry);
        return carry;
    }

    private @Nullable GroundContact advance(CharacterMove with, float gravity) {
        float time = deltaTime();
        with.begin(Maths.cos(slopeLimit));
        Vec3 steering = with.sweep.flatten(walking);
        GroundContact footing = isGrounded() ? with.settle(0) : null;
        if (footing != null) {
            footing = with.walk(footing, rounded(steering.times(time), with.sweep.position));
        } else {
            // The mean of the speeds before and after, so that a jump is as high at any tick rate.
            Vec3 mean = with.sweep.flatten(momentum).plus(new Vec3(0, gravity * time / 2, 0));
            footing = with.fly(rounded(mean.plus(steering).times(time), with.sweep.position));
            momentum = with.afterImpacts(momentum.plus(new Vec3(0, gravity * time, 0)));
        }
        momentum = footing != null ? Vec3.ZERO : momentum.plus(groundVelocity);
        launched = false;
        return footing;
    }

    private Vec3 rounded(Vec3 move, Vec3 from) {
        Vec3 wanted = move.plus(remainder);
        remainder = Rounding.lost(from.x(), 0, from.z(), wanted);
        return wanted.minus(remainder);
    }

    private void standOn(@Nullable GroundContact footing) {
        if (footing == null) {
            ground = Ref.empty();
            groundNormal = Vec3.Y;
            return;
        }
        Node floor = footing.node();
        ground = Ref.withId(floor.id);
        groundNormal = footing.normal();
        foothold = footing.point();
        groundPosition = floor.position();
        groundRotation = floor.rotation();
        groundJumps = floor.jumps;
    }

    private void shift(Vec3 offset) {
        if (offset.dot(offset) > 0) {
            Vec3 position = transform().worldPosition().plus(offset);
            Actor parent = transform().parent();
            transform()
                    .setPosition(parent == null ? position : parent.transform().toLocal(position));
        }
    }
}
