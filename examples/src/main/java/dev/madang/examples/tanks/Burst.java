package dev.madang.examples.tanks;

import dev.madang.math.Vec2;
import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import dev.madang.world.World;

/** A short effect that is only ever looked at. */
@ClientLocal
final class Burst extends Actor {
    enum Kind {
        HONK(0.5f),
        WRECK(0.7f);

        final float seconds;

        Kind(float seconds) {
            this.seconds = seconds;
        }
    }

    Kind kind = Kind.HONK;
    /** From 0 to 1. */
    float progress;

    static void show(World world, Kind kind, Vec2 at) {
        Burst burst = world.spawn(Burst.class);
        burst.kind = kind;
        burst.transform().setPosition(at);
    }

    @Override
    protected void tick() {
        progress += deltaTime() / kind.seconds;
        if (progress >= 1) {
            despawn();
        }
    }
}
