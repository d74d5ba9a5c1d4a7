package dev.madang.examples.swarm;

import dev.madang.math.Vec2;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.Timer;

/** Flies straight, which costs no bytes, until it changes its mind or a hawk comes near. */
@Networked(interest = Interest.NEARBY, radius = Starling.SEEN_WITHIN, precision = 0.01f, angularPrecision = 1)
final class Starling extends Actor {
    static final float SEEN_WITHIN = 45;

    private static final float SPEED = 5;
    private static final float FRIGHT = 12;

    @Replicated
    boolean fleeing;

    private Vec2 heading = Vec2.X;
    private Timer decision = Timer.OVER;

    @Override
    protected void tick() {
        Vec2 at = transform().xy();
        if (Math.abs(at.x()) > Sky.HALF_SIZE.x() || Math.abs(at.y()) > Sky.HALF_SIZE.y()) {
            turnTo(at.times(-1).angle());
        } else if (decision.isOver(world())) {
            fleeing = false;
            turnTo(random().between(0, 360));
        }
        for (Hawk hawk : world().all(Hawk.class)) {
            if (!fleeing && hawk.transform().xy().distanceTo(at) < FRIGHT) {
                fleeing = true;
                turnTo(at.minus(hawk.transform().xy()).angle());
            }
        }
        transform().translate(heading.times((fleeing ? 3 : 1) * SPEED * deltaTime()));
    }

    private void turnTo(float degrees) {
        transform().setAngle(degrees);
        heading = Vec2.fromAngle(degrees);
        decision = world().timer(fleeing ? 1 : random().between(1, 3));
    }
}
