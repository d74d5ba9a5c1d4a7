package dev.madang.examples.arena;

import dev.madang.math.Vec3;
import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.World;

/** A short effect that is only ever seen and heard. */
@ClientLocal
final class Flare extends Actor {
    enum Kind {
        SHOT(0.3f),
        THROW(0.3f),
        ROCKET(0.3f),
        BLAST(0.7f),
        STOMP(0.5f),
        SHIELD(0.3f),
        DASH(0.4f),
        JUMP(0.35f),
        HURT(0.35f),
        FALL(0.8f),
        PICKUP(0.5f),
        LEVEL(1.1f),
        DAMAGE(0.8f);

        final float seconds;

        Kind(float seconds) {
            this.seconds = seconds;
        }
    }

    Kind kind = Kind.JUMP;
    Ref<Hero> source = Ref.empty();
    /** Where a shot ended. */
    Vec3 end = Vec3.ZERO;

    int amount;
    /** From 0 to 1. */
    float progress;

    static Flare show(World world, Kind kind, Vec3 place) {
        Flare flare = world.spawn(Flare.class);
        flare.kind = kind;
        flare.transform().setPosition(place);
        return flare;
    }

    @Override
    protected void tick() {
        progress += deltaTime() / kind.seconds;
        if (progress >= 1) {
            despawn();
        }
    }
}
