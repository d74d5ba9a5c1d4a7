package dev.madang.examples.platformer;

import dev.madang.world.Prefab;

final class Spring extends Fixture {
    static final Prefab<Spring> PREFAB = Prefab.of("Spring", Spring.class, spring -> {});

    Spring() {
        super(0.8f, 0.6f);
    }
}
