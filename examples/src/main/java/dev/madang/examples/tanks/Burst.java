package dev.madang.examples.tanks;

import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;

/** A short effect that is only ever looked at. */
@ClientLocal
final class Burst extends Actor {
    enum Kind {
        HONK(0.5f),
        IMPACT(0.25f),
        EMBERS(0.45f),
        SHOCK(0.35f),
        WRECK(0.7f);

        final float seconds;

        Kind(float seconds) {
            this.seconds = seconds;
        }
    }

    Kind kind = Kind.HONK;
    /** From 0 to 1. */
    float progress;

    @Override
    protected void tick() {
        progress += deltaTime() / kind.seconds;
        if (progress >= 1) {
            despawn();
        }
    }
}
