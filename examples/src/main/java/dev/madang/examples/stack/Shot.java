package dev.madang.examples.stack;

import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import dev.madang.world.Sequence;

final class Shot extends Actor {
    static final float RADIUS = 0.4f;

    static final Sequence<Shot> EXPIRE = Sequence.of(
            "shot.expire", Shot.class, steps -> steps.waitSeconds(10).run(Shot::despawn));

    final Body body = add(new Body()).setPlanar(true).setMass(60).setDamping(0, 1);

    Shot() {
        add(new Collider(Shape.circle(RADIUS))).setRestitution(0.25f);
    }

    @Override
    protected void beginPlay() {
        start(EXPIRE);
    }
}
