package dev.madang.examples.stack;

import dev.madang.math.Vec2;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.DistanceJoint;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import dev.madang.world.Sequence;

/** Hangs ready, and swings into the pyramid unless a player shoots first. */
final class WreckingBall extends Actor {
    static final float RADIUS = 1.1f;
    static final Vec2 PIVOT = new Vec2(0, 15);

    static final Sequence<WreckingBall> DROP = Sequence.of(
            "wreckingBall.drop",
            WreckingBall.class,
            steps -> steps.waitSeconds(1.5f).run(ball -> ball.body.setType(Body.Type.DYNAMIC)));

    final Body body = add(new Body())
            .setType(Body.Type.STATIC)
            .setPlanar(true)
            .setMass(500)
            .setDamping(0.05f, 1);

    WreckingBall() {
        add(new Collider(Shape.circle(RADIUS)));
    }

    @Override
    protected void beginPlay() {
        Vec2 at = PIVOT.plus(Vec2.fromAngle(190).times(11.5f));
        transform().setPosition(at);
        add(new DistanceJoint()).connect(null, at, PIVOT);
        start(DROP);
    }
}
