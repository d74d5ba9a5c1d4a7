package dev.madang.examples.delve;

import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.state.StateGrid;
import dev.madang.world.Service;

/** What the party has seen of this floor. It is state, so friends share it and a save keeps it. */
final class Chart extends Service {
    enum Mark {
        UNKNOWN,
        OPEN,
        ROCK,
        ORE,
        STAIRS
    }

    @Replicated
    final StateGrid<Mark> marks = new StateGrid<>(Dungeon.SIDE, Dungeon.SIDE, Mark.UNKNOWN);

    @Override
    protected void tick() {
        Dungeon dungeon = world().rules(Dungeon.class);
        TileMap walls = dungeon.walls();
        if (walls != null && world().tick() % 15 == 0) {
            for (Vec2 eye : dungeon.prey) {
                dungeon.sight.forEachVisible(
                        walls, eye, Hero.SIGHT, (x, y) -> marks.set(x, y, markOf(walls.get(x, y))));
            }
        }
    }

    private static Mark markOf(int tile) {
        if (Tiles.SET.isSolid(tile)) {
            return tile == Tiles.ORE ? Mark.ORE : Mark.ROCK;
        }
        return tile == Tiles.STAIRS ? Mark.STAIRS : Mark.OPEN;
    }
}
