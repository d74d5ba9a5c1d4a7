package dev.madang.examples.platformer;

import dev.madang.world.Prefab;

final class Gate extends Fixture {
    static final Prefab<Gate> PREFAB = Prefab.of("Gate", Gate.class, gate -> {});

    Gate() {
        super(0.5f, 20);
    }
}
