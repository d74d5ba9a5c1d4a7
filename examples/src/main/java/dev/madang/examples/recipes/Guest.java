package dev.madang.examples.recipes;

import static dev.madang.state.Route.SERVER;

import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Player;

/** A player. It outlasts a change of level, and so does all that is on it. */
final class Guest extends Player {
    record SetReady(boolean ready) {}

    final Chat chat = add(new Chat());
    final Inventory inventory = add(new Inventory());

    @Replicated
    boolean ready;

    @Rpc(SERVER)
    void on(SetReady message) {
        ready = message.ready();
    }
}
