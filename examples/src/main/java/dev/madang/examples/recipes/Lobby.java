package dev.madang.examples.recipes;

import dev.madang.state.Replicated;
import dev.madang.world.GameRules;
import dev.madang.world.Timer;
import org.jspecify.annotations.Nullable;

/** The rules of the first level, which is only a list of players. The game starts once all have been ready for a while. */
final class Lobby extends GameRules<Guest> {
    static final int MAX_PLAYERS = 4;
    static final float COUNTDOWN_SECONDS = 3;

    /** Null while someone is not ready. */
    @Replicated
    @Nullable
    Timer countdown;

    @Override
    protected int maxPlayers() {
        return MAX_PLAYERS;
    }

    @Override
    protected void tick() {
        if (players().isEmpty() || !players().stream().allMatch(guest -> guest.ready)) {
            countdown = null;
        } else if (countdown == null) {
            countdown = world().timer(COUNTDOWN_SECONDS);
        } else if (countdown.isOver(world())) {
            world().changeLevel(Cellar.class, cellar -> {});
        }
    }
}
