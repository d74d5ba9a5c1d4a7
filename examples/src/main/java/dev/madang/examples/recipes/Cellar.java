package dev.madang.examples.recipes;

import dev.madang.math.Vec2;
import dev.madang.world.GameRules;

/** The rules of the second level: two rooms, with a key in the first and coins behind the door. */
final class Cellar extends GameRules<Guest> {
    static final Vec2 KEY = new Vec2(-3, 2);
    static final Vec2 DOOR = new Vec2(1, 0);

    @Override
    protected int maxPlayers() {
        return Lobby.MAX_PLAYERS;
    }

    @Override
    protected void beginPlay() {
        for (int side : new int[] {-1, 1}) {
            Wall.place(world(), new Vec2(0, 3 * side), new Vec2(10.4f, 0.4f));
            Wall.place(world(), new Vec2(5 * side, 0), new Vec2(0.4f, 6));
            Wall.place(world(), new Vec2(DOOR.x(), 2 * side), new Vec2(0.4f, 2));
            Pickup.place(world(), Item.COIN, new Vec2(3.5f, 1.5f * side));
        }
        world().spawn(Door.class).transform().setPosition(DOOR);
        Pickup.place(world(), Item.KEY, KEY);
    }

    @Override
    protected void onJoin(Guest guest) {
        Explorer explorer = world().spawn(Explorer.class);
        explorer.transform().setPosition(new Vec2(guest.number() - 5, -2));
        guest.possess(explorer);
    }
}
