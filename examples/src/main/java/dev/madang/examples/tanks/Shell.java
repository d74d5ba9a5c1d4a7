package dev.madang.examples.tanks;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.math.Vec2;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import java.util.Objects;

/** Predicted, so that whoever fires it sees it at once. */
@Predicted
public final class Shell extends Actor {
    static final float SPEED = 16;
    static final float RADIUS = 0.12f;
    static final int DAMAGE = 25;

    record Impact() {}

    @Replicated
    Vec2 velocity = Vec2.ZERO;

    void launch(Vec2 direction) {
        velocity = direction.times(SPEED);
        transform().translate(direction.times(Tank.RADIUS));
        transform().setAngle(direction.angle());
    }

    @Override
    protected void tick() {
        transform().translate(velocity.times(deltaTime()));
        Vec2 at = transform().xy();
        for (Tank tank : world().all(Tank.class)) {
            boolean friendly = Objects.equals(tank.owner(), owner());
            if (!friendly && tank.transform().xy().distanceTo(at) < Tank.RADIUS + RADIUS) {
                tank.damage(DAMAGE, owner());
                burst();
                return;
            }
        }
        if (Wall.anyWithin(world(), at, RADIUS)) {
            burst();
        }
    }

    @Rpc(COSMETIC)
    void on(Impact impact) {
        world().spawn(Burst.class, transform()).kind = Burst.Kind.IMPACT;
    }

    private void burst() {
        send(new Impact());
        despawn();
    }
}
