package dev.madang.examples.kickoff;

import dev.madang.math.Vec3;
import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import dev.madang.world.World;

/** A short effect that is only ever seen and heard. */
@ClientLocal
final class Burst extends Actor {
    /** Each has a sound file of its name. */
    enum Kind {
        KICK,
        JUMP,
        BOOST,
        GOAL
    }

    Kind kind = Kind.KICK;
    /** From 0 to 1. */
    float progress;

    static void show(World world, Kind kind, Vec3 place) {
        world.spawn(Burst.class, burst -> burst.kind = kind).transform().setPosition(place);
    }

    @Override
    protected void tick() {
        progress += deltaTime() / (kind == Kind.GOAL ? 2 : 0.4f);
        if (progress >= 1) {
            despawn();
        }
    }
}
