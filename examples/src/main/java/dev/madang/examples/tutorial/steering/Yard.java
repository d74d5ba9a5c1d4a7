package dev.madang.examples.tutorial.steering;

import dev.madang.world.*;

final class Yard extends GameRules<Player> {
    static final float RADIUS = 4;

    @Override
    protected void onJoin(Player player) {
        Runner runner = world().spawn(Runner.class);
        runner.transform().setPosition(random().inCircle(RADIUS));
        player.possess(runner);
    }
}
