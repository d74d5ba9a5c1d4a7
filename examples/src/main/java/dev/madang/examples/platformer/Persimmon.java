package dev.madang.examples.platformer;

import dev.madang.physics.Body;
import dev.madang.world.Prefab;

/** Its body makes it join the prediction of a runner who is near, so picking it needs no word from the server. */
final class Persimmon extends Fixture {
    static final Prefab<Persimmon> PREFAB = Prefab.of("Persimmon", Persimmon.class, fruit -> {});

    Persimmon() {
        super(0.8f, 0.8f);
        add(new Body()).setType(Body.Type.KINEMATIC);
    }
}
