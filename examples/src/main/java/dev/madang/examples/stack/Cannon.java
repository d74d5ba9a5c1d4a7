package dev.madang.examples.stack;

import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.state.Smooth;
import dev.madang.world.Pawn;
import dev.madang.world.Timer;

final class Cannon extends Pawn<Cannon.Orders> {
    static final float LENGTH = 1.7f;
    static final float MUZZLE_SPEED = 28;
    static final float RELOAD_SECONDS = 0.4f;

    record Orders(Vec2 aim, boolean fire, boolean rewind, boolean rebuild) {}

    @Replicated
    @Smooth
    Vec2 aim = Vec2.fromAngle(15);

    @Replicated
    Timer reload = Timer.OVER;

    @Override
    protected void control(Orders orders) {
        if (orders.rewind()) {
            world().rewind(deltaTime());
            return;
        }
        if (orders.aim().length() > 0.01f) {
            aim = new Vec2(orders.aim().x(), Math.max(0.001f, orders.aim().y())).normalized();
        }
        if (orders.fire() && reload.isOver(world())) {
            reload = world().timer(RELOAD_SECONDS);
            if (hasAuthority()) {
                fire();
            }
        }
        if (orders.rebuild() && hasAuthority()) {
            world().rules(Yard.class).rebuild();
        }
    }

    private void fire() {
        world().all(WreckingBall.class).forEach(ball -> ball.cancel(WreckingBall.DROP));
        Shot shot = world().spawn(Shot.class);
        shot.setOwner(null);
        shot.transform().setPosition(transform().xy().plus(aim.times(LENGTH)));
        shot.body.setVelocity(aim.times(MUZZLE_SPEED));
    }
}
