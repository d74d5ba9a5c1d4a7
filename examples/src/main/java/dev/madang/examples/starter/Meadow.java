package dev.madang.examples.starter;

import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.world.GameRules;
import dev.madang.world.Ref;
import dev.madang.world.Timer;

/** The rules: the first to catch twenty stars wins the round. They run on the server. */
final class Meadow extends GameRules<Contestant> {
    static final float RADIUS = 5;
    static final int STARS_TO_WIN = 20;
    private static final int MOST_STARS = 8;

    /** Empty while a round is on. */
    @Replicated
    Ref<Contestant> winner = Ref.empty();

    private Timer nextStar = Timer.OVER;

    @Override
    protected void onJoin(Contestant contestant) {
        Firefly firefly = world().spawn(Firefly.class);
        firefly.transform().setPosition(random().inCircle(RADIUS - 1));
        contestant.possess(firefly);
    }

    @Override
    protected void tick() {
        if (!nextStar.isOver(world())) {
            return;
        }
        if (!winner.equals(Ref.empty())) {
            winner = Ref.empty();
            players().forEach(contestant -> contestant.stars = 0);
        }
        if (world().all(Star.class).size() < MOST_STARS) {
            Vec2 place = random().inCircle(RADIUS - 0.5f);
            world().spawn(Star.class).transform().setPosition(place);
            nextStar = world().timer(0.3f);
        }
    }

    void award(Contestant contestant) {
        contestant.stars++;
        if (contestant.stars == STARS_TO_WIN) {
            winner = Ref.to(contestant);
            nextStar = world().timer(3);
            world().all(Star.class).forEach(Star::despawn);
        }
    }
}
