package dev.madang.examples.delve;

import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import org.jspecify.annotations.Nullable;

/** The lobby. The party goes down once all have been ready for a moment. */
final class Camp extends Cave {
    static final Vec2 FIRE = new Vec2(8.5f, 5.5f);

    /** Null while someone is not ready. */
    @Replicated
    @Nullable
    Timer countdown;

    @Override
    protected void beginPlay() {
        super.beginPlay();
        TileMap.spawn(world(), Tiles.SET, "ground");
        walls = Ref.to(TileMap.spawn(world(), Tiles.SET, "walls"));
        entrance = FIRE;
    }

    @Override
    protected void tick() {
        if (party().isEmpty() || !party().stream().allMatch(delver -> delver.ready)) {
            countdown = null;
        } else if (countdown == null) {
            countdown = world().timer(3);
        } else if (countdown.isOver(world())) {
            leaveFor(1);
        }
    }
}
