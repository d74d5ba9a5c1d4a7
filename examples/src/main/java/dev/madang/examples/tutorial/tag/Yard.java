package dev.madang.examples.tutorial.tag;

import dev.madang.state.Replicated;
import dev.madang.world.*;

final class Yard extends GameRules<Player> {
    static final float RADIUS = 4;

    @Replicated
    Ref<Runner> it = Ref.empty();

    Timer truce = Timer.OVER;

    @Override
    protected void onJoin(Player player) {
        Runner runner = world().spawn(Runner.class);
        runner.transform().setPosition(random().inCircle(RADIUS));
        player.possess(runner);
    }

    @Override
    protected void tick() {
        Runner chaser = it.get(world());
        for (Runner runner : world().all(Runner.class)) {
            if (chaser == null || (runner != chaser && truce.isOver(world()) && touch(chaser, runner))) {
                it = Ref.to(runner);
                truce = world().timer(1);
                return;
            }
        }
    }

    private static boolean touch(Runner one, Runner other) {
        return one.transform().xy().distanceTo(other.transform().xy()) < 0.8f;
    }
}
