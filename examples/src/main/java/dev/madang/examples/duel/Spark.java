package dev.madang.examples.duel;

import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;

/** Something to see and hear. It vanishes if the hit that made it is taken back. */
@ClientLocal
final class Spark extends Actor {
    enum Kind {
        SWING,
        JUMP,
        HIT,
        BLOCK,
        KNOCKOUT,
        GONG
    }

    Kind kind = Kind.HIT;

    /** From 0 to 1. */
    float progress;

    @Override
    protected void tick() {
        progress += deltaTime() / (kind == Kind.KNOCKOUT ? 0.7f : 0.3f);
        if (progress >= 1) {
            despawn();
        }
    }
}
