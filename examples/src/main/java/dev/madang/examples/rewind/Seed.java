package dev.madang.examples.rewind;

import dev.madang.math.Vec2;
import dev.madang.world.Actor;
import dev.madang.world.Prefab;

final class Seed extends Actor {
    static final float SPEED = 2.6f;
    static final float RADIUS = 0.16f;
    static final Prefab<Seed> PREFAB =
            Prefab.of("flower.seed", Seed.class, seed -> {}).pooled(128);

    Vec2 velocity = Vec2.ZERO;

    @Override
    protected void tick() {
        transform().translate(velocity.times(deltaTime()));
        if (transform().xy().length() > Garden.RADIUS) {
            despawn();
        }
        for (Moth moth : world().all(Moth.class)) {
            moth.caught |= moth.transform().xy().distanceTo(transform().xy()) < Moth.RADIUS + RADIUS;
        }
    }
}
