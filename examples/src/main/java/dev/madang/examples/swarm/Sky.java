package dev.madang.examples.swarm;

import dev.madang.math.Vec2;
import dev.madang.world.GameRules;
import dev.madang.world.Player;

public final class Sky extends GameRules<Player> {
    static final Vec2 HALF_SIZE = new Vec2(100, 56);

    int starlings;

    @Override
    protected void beginPlay() {
        for (int i = 0; i < starlings; i++) {
            Vec2 place = new Vec2(HALF_SIZE.x() * random().between(-1, 1), HALF_SIZE.y() * random().between(-1, 1));
            world().spawn(Starling.class, starling -> starling.transform().setPosition(place));
        }
    }

    @Override
    protected void onJoin(Player player) {
        player.possess(world().spawn(Hawk.class));
    }
}
