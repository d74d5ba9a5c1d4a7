package dev.madang.examples.tanks;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.COSMETIC;
import static dev.madang.state.Route.SERVER;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.Smooth;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Timer;
import org.jspecify.annotations.Nullable;

public final class Tank extends Pawn<Controls> {
    static final float RADIUS = 0.65f;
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

    /** For the view alone, so it is not state. */
    transient Timer flashing = Timer.OVER;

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

        Vec2 at = transform().xy().plus(move.times(SPEED * deltaTime()));
        for (Tank other : world().all(Tank.class)) {
            if (other != this) {
                at = keepAway(at, other.transform().xy(), 2 * RADIUS);
            }
        }
        for (Wall wall : world().all(Wall.class)) {
            at = keepAway(at, wall.nearestPoint(at), RADIUS);
        }
        transform().setPosition(at);
    }

    private static Vec2 keepAway(Vec2 point, Vec2 obstacle, float distance) {
        Vec2 offset = point.minus(obstacle);
        return offset.length() < distance ? obstacle.plus(offset.normalized().times(distance)) : point;
    }
}
