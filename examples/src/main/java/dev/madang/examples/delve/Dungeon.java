package dev.madang.examples.delve;

import dev.madang.assets.table.Row;
import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.navigation.CellCost;
import dev.madang.navigation.FlowField;
import dev.madang.state.Replicated;
import dev.madang.state.StateList;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One floor. It ends when a hero has held the stairs, or when the whole party is down. */
final class Dungeon extends Cave {
    static final int SIDE = 96;
    static final int MONSTERS = 300;
    static final CellCost<Integer> ON_FOOT = tile -> Tiles.SET.isSolid(tile) ? CellCost.WALL : 1;

    /** No monster starts within this many metres of the entrance. */
    private static final float TRUCE = 14;

    @Replicated
    Vec2 stairs = Vec2.ZERO;

    /** Null while nobody stands on the stairs. */
    @Replicated
    @Nullable
    Timer descent;

    /** A client has only the monsters near it, so it cannot count them. */
    @Replicated
    int monstersLeft;

    /** Where the heroes stand who are not down. */
    final StateList<Vec2> prey = new StateList<>();

    final transient FlowField<Integer> chase = new FlowField<>(ON_FOOT);

    @Override
    protected void beginPlay() {
        super.beginPlay();
        TileMap ground = TileMap.spawn(world(), Tiles.SET, SIDE, SIDE);
        TileMap rock = TileMap.spawn(world(), Tiles.SET, SIDE, SIDE);
        walls = Ref.to(rock);
        ground.batch(() -> ground.forEachCell((x, y) -> ground.paint(x, y, "Earth")));

        Caverns caverns = new Caverns(rock, world().secretRandom());
        rock.batch(caverns::carve);
        entrance = caverns.entrance();
        stairs = caverns.farthest();
        rock.set((int) stairs.x(), (int) stairs.y(), Tiles.STAIRS);

        List<Row<Species>> species = Species.livingAt(depth);
        while (monstersLeft < MONSTERS) {
            Vec2 place = caverns.anywhere();
            if (place.distanceTo(entrance) > TRUCE) {
                Monster.place(this, species.get(random().nextInt(species.size())), place);
            }
        }
        world().service(Chart.class);
    }

    @Override
    protected void tick() {
        prey.clear();
        for (Delver delver : party()) {
            if (delver.pawn() instanceof Hero hero && !hero.isDown()) {
                prey.add(hero.transform().xy());
            }
        }
        if (prey.isEmpty() && !party().isEmpty()) {
            leaveFor(0);
        } else if (prey.stream().noneMatch(place -> place.distanceTo(stairs) < 1)) {
            descent = null;
        } else if (descent == null) {
            descent = world().timer(2);
        } else if (descent.isOver(world())) {
            leaveFor(depth + 1);
        }
    }

    /** The outermost cells cannot be dug, so nobody leaves the map. */
    static boolean isInside(int x, int y) {
        return x > 0 && y > 0 && x < SIDE - 1 && y < SIDE - 1;
    }
}
