package dev.madang.examples.recipes;

import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.World;

/** An item on the floor. */
final class Pickup extends Actor implements Usable {
    @Replicated
    Item item = Item.COIN;

    static void place(World world, Item item, Vec2 at) {
        Pickup pickup = world.spawn(Pickup.class);
        pickup.item = item;
        pickup.transform().setPosition(at);
        // It would otherwise belong to the player who dropped it.
        pickup.setOwner(null);
    }

    @Override
    public void use(Guest guest) {
        guest.inventory.give(item);
        despawn();
    }
}
