package dev.madang.examples.kickoff;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Networked;
import dev.madang.state.PredictedByAll;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Pawn;
import dev.madang.world.Timer;

/** A box on four wheels. Every client runs every car, so a bump or a tackle happens where the player sees it. */
@PredictedByAll
@Networked(inputPrecision = 0.01f)
final class Car extends Pawn<Controls> {
    record Puff(Burst.Kind kind) {}

    static final float TOP_SPEED = 17;
    static final float BOOSTED_SPEED = 26;
    static final float SECONDS_TO_DRAIN = 2.5f;
    static final float SECONDS_TO_REFILL = 7;
    private static final float BOOST_ACCELERATION = 20;
    private static final float JUMP_SPEED = 8.5f;

    final Body body = add(new Body()).setMass(150).setGravityScale(1.8f);
    final Wheels wheels = add(new Wheels());

    /** From 0 to 3. It gives the team, and the place at a kick-off. */
    @Replicated
    int seat;

    /** From 0 to 1. */
    @Replicated
    float boost = 1;

    @Replicated
    boolean boosting;

    @Replicated
    Timer nextJump = Timer.OVER;

    Car() {
        add(new Collider(Shape.box(new Vec3(1.8f, 0.7f, 3)))).setFriction(0.1f);
    }

    @Override
    protected void beginPlay() {
        lineUp();
    }

    @Override
    protected void control(Controls input) {
        Controls allowed = world().rules(Match.class).isCountingDown() ? Controls.NONE : input;
        burn(allowed.boost());
        wheels.drive(boosting ? 1 : Maths.clamp(allowed.throttle(), -1, 1), Maths.clamp(input.steer(), -1, 1));
        if (allowed.jump() && wheels.grounded && nextJump.isOver(world())) {
            nextJump = world().timer(0.4f);
            body.addImpulse(Vec3.Y.times(JUMP_SPEED * body.mass()));
            send(new Puff(Burst.Kind.JUMP));
        }
    }

    @Override
    protected void tick() {
        if (world().rules(Match.class).isTimeToLineUp()) {
            lineUp();
        }
    }

    Team team() {
        return seat % 2 == 0 ? Team.BLUE : Team.ORANGE;
    }

    Vec3 forward() {
        return transform().rotation().rotate(Vec3.Z);
    }

    /** Returns metres a second, which are negative in reverse. */
    float speed() {
        return body.velocity().dot(forward());
    }

    @Rpc(COSMETIC)
    void on(Puff puff) {
        Burst.show(world(), puff.kind(), transform().position());
    }

    private void burn(boolean wanted) {
        // It takes more to light than to keep burning, or an empty meter would stutter.
        boolean burning = wanted && boost > (boosting ? 0 : 0.2f);
        if (burning && !boosting) {
            send(new Puff(Burst.Kind.BOOST));
        }
        boosting = burning;
        boost = Maths.clamp(boost + deltaTime() / (boosting ? -SECONDS_TO_DRAIN : SECONDS_TO_REFILL), 0, 1);
        if (boosting) {
            float push = BOOST_ACCELERATION * Maths.inverseLerp(BOOSTED_SPEED, TOP_SPEED, speed());
            body.addForce(forward().times(push * body.mass()));
        }
    }

    private void lineUp() {
        Vec3 place = team().facing().rotate(new Vec3(seat < 2 ? 7 : -4, Wheels.RIDE_HEIGHT, seat < 2 ? -18 : -28));
        transform().teleport(place);
        transform().setRotation(Quat.lookRotation(new Vec3(-place.x(), 0, -place.z()), Vec3.Y));
        body.setVelocity(Vec3.ZERO).setAngularVelocity(Vec3.ZERO);
        boost = 1;
    }
}
