package dev.madang.examples.arena;

import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;

/** A line of the kill feed or the chat, for as long as it shows. */
@ClientLocal
final class Notice extends Actor {
    enum Kind {
        KILL,
        CHAT
    }

    Round.Announce line = new Round.Announce(Kind.CHAT, Team.TIGERS, "", "");
    private float seconds;

    @Override
    protected void tick() {
        seconds += deltaTime();
        if (seconds > (line.kind() == Kind.CHAT ? 15 : 6)) {
            despawn();
        }
    }
}
