package dev.madang.examples.delve;

import dev.madang.assets.table.Row;
import dev.madang.math.Vec2;
import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** Something to see and hear for a moment. It lives outside the simulation. */
@ClientLocal
final class Flash extends Actor {
    enum Kind {
        SKILL,
        RUBBLE,
        HIT,
        DEATH,
        PICKUP
    }

    /** The cosmetic message that makes one where its receiver is. */
    record Show(Kind kind) {}

    Kind kind = Kind.SKILL;

    /** The skill whose fan it shows, if any. */
    @Nullable
    Row<Skill> skill;

    /** From 0 to 1. */
    float progress;

    static Flash place(World world, Kind kind, Vec2 at) {
        Flash flash = world.spawn(Flash.class);
        flash.kind = kind;
        flash.transform().setPosition(at);
        return flash;
    }

    @Override
    protected void tick() {
        progress += deltaTime() / 0.25f;
        if (progress >= 1) {
            despawn();
        }
    }
}
