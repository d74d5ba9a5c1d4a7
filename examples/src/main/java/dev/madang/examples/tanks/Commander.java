package dev.madang.examples.tanks;

import dev.madang.state.Replicated;
import dev.madang.world.Player;
import dev.madang.world.Timer;

/** A player's score, which outlives each of its tanks. */
public final class Commander extends Player {
    private static final float RESPAWN_SECONDS = 3;

    @Replicated
    int kills;

    @Replicated
    int deaths;

    @Replicated
    Timer respawn = Timer.OVER;

    @Override
    protected void tick() {
        if (respawn.isOver(world()) && pawn() == null) {
            world().rules(Battle.class).deploy(this);
        }
    }

    void loseTank() {
        deaths++;
        respawn = world().timer(RESPAWN_SECONDS);
    }
}
