package dev.madang.examples.platformer;

import dev.madang.math.Vec2;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Prefab;

final class Raft extends Patroller {
    static final Prefab<Raft> PREFAB = Prefab.of("Raft", Raft.class, raft -> {});

    Raft() {
        add(new Collider(Shape.rectangle(new Vec2(3, 0.5f))));
    }

    @Override
    float degreesPerSecond() {
        return 45;
    }
}
