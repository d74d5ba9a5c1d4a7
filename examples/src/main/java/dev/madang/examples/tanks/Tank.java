package dev.madang.examples.tanks;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.COSMETIC;
import static dev.madang.state.Route.SERVER;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.Smooth;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Timer;
import org.jspecify.annotations.Nullable;

public final class Tank extends Pawn<Controls> {
    static final float RADIUS = 0.65f;
    static final Shape SHAPE = Shape.circle(RADIUS);
    static final float SPEED = 5;
    static final int FULL_HEALTH = 100;
    static final float RELOAD_SECONDS = 0.5f;
    private static final float TURN_RATE = 540;

    record Honk() {}

    record Show(Burst.Kind kind) {}

    @Replicated(onChange = "flash")
    int health = FULL_HEALTH;

    @Replicated
    @Smooth
    Vec2 aim = Vec2.X;

    @Replicated(to = OWNER)
    Timer reload = Timer.OVER;

    /** The orders for this tick. */
    @Replicated(to = OWNER)
    Vec2 throttle = Vec2.ZERO;

    final Body body = add(new Body())
            .setPlanar(true)
            .setRotationLocked(true)
            .setGravityScale(0)
            .setSleepAllowed(false);

    /** For the view alone, so it is not state. */
    transient Timer flashing = Timer.OVER;

    Tank() {
        add(new Collider(SHAPE)).setFriction(0);
    }

    @Override
    protected void control(Controls input) {
        drive(input.move().clampLength(1));
        if (input.aim().length() > 0.01f) {
            aim = input.aim().normalized();
        }
        if (input.fire() && reload.isOver(world())) {
            reload = world().timer(RELOAD_SECONDS);
            world().spawn(Shell.class, transform()).launch(aim);
        }
    }

    /** Runs without input too, so a tank whose player has gone quiet stops. */
    @Override
    protected void tick() {
        body.setVelocity(throttle.times(SPEED));
        throttle = Vec2.ZERO;
    }

    void damage(int amount, @Nullable Player attacker) {
        health -= amount;
        // A client's view of other tanks is a little old, so it does not guess at a kill.
        if (health <= 0 && hasAuthority()) {
            if (attacker instanceof Commander winner) {
                winner.kills++;
            }
            if (player() instanceof Commander loser) {
                loser.loseTank();
            }
            send(new Show(Burst.Kind.WRECK));
            despawn();
        }
    }

    void flash(int oldHealth) {
        if (health < oldHealth) {
            flashing = world().timer(0.12f);
        }
    }

    @Rpc(SERVER)
    void on(Honk honk) {
        send(new Show(Burst.Kind.HONK));
    }

    @Rpc(COSMETIC)
    void on(Show show) {
        world().spawn(Burst.class, transform()).kind = show.kind();
    }

    private void drive(Vec2 move) {
        if (move.length() == 0) {
            return;
        }
        float turn = Maths.deltaAngle(transform().angle(), move.angle());
        float most = TURN_RATE * deltaTime();
        transform().setAngle(transform().angle() + Maths.clamp(turn, -most, most));
        throttle = move;
    }
}
