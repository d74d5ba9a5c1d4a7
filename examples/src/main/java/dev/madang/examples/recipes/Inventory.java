package dev.madang.examples.recipes;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.SERVER;

import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.StateMap;
import dev.madang.world.Component;
import dev.madang.world.Player;

/** What a player carries. Only the server changes it, and only its owner sees it. */
final class Inventory extends Component {
    record Drop(Item item) {}

    @Replicated(to = OWNER)
    final StateMap<Item, Integer> counts = new StateMap<>();

    void give(Item item) {
        counts.merge(item, 1, Integer::sum);
    }

    /** Removes one, and tells whether there was one. */
    boolean take(Item item) {
        boolean had = counts.containsKey(item);
        counts.computeIfPresent(item, (same, count) -> count > 1 ? count - 1 : null);
        return had;
    }

    @Rpc(SERVER)
    void on(Drop drop) {
        if (actor() instanceof Player player && player.pawn() instanceof Explorer explorer && take(drop.item())) {
            Pickup.place(world(), drop.item(), explorer.transform().xy());
        }
    }
}
