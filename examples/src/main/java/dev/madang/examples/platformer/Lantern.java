package dev.madang.examples.platformer;

import dev.madang.world.Prefab;

/** A checkpoint. It reaches too high to be jumped over. */
final class Lantern extends Fixture {
    static final Prefab<Lantern> PREFAB = Prefab.of("Lantern", Lantern.class, lantern -> {});

    Lantern() {
        super(1, 20);
    }
}
