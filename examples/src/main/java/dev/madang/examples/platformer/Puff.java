package dev.madang.examples.platformer;

import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;

/** Something for the views to play a sound and throw particles for. */
@ClientLocal
final class Puff extends Actor {
    enum Kind {
        JUMP,
        PICK,
        STOMP,
        BOUNCE,
        HURT,
        SPLASH,
        LIGHT
    }

    Kind kind = Kind.JUMP;
    private float seconds;

    @Override
    protected void tick() {
        seconds += deltaTime();
        if (seconds > 0.3f) {
            despawn();
        }
    }
}
