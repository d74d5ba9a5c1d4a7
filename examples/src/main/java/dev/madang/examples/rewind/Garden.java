package dev.madang.examples.rewind;

import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.state.Subscribe;
import dev.madang.world.GameRules;
import dev.madang.world.Player;

public final class Garden extends GameRules<Player> {
    static final float RADIUS = 8;

    record StarTaken() {}

    @Replicated
    Vec2 star = new Vec2(4, 3);

    @Replicated
    int stars;

    @Override
    protected void beginPlay() {
        world().spawn(Flower.class);
    }

    @Override
    protected void onJoin(Player player) {
        Moth moth = world().spawn(Moth.class);
        moth.transform().setPosition(Vec2.fromAngle(-50f - 40 * player.number()).times(RADIUS - 2));
        player.possess(moth);
    }

    @Subscribe
    void on(StarTaken taken) {
        stars++;
        star = star.normalized().rotated(random().between(70, 290)).times(random().between(3, RADIUS - 1));
    }
}
