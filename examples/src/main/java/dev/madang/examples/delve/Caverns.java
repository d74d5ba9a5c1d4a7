package dev.madang.examples.delve;

import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.world.RandomStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Generates a floor: rock with veins of ore, and round halls that winding tunnels join. */
final class Caverns {
    private static final int HALLS = 26;
    private static final int VEINS = 140;
    private static final int MARGIN = 8;

    private final TileMap rock;
    private final RandomStream random;
    private final List<Vec2> halls = new ArrayList<>();
    private final List<Vec2> open = new ArrayList<>();

    Caverns(TileMap rock, RandomStream random) {
        this.rock = rock;
        this.random = random;
    }

    void carve() {
        rock.forEachCell((x, y) -> rock.paint(x, y, "Rock"));
        for (int vein = 0; vein < VEINS; vein++) {
            rock.set(inland(), inland(), Tiles.ORE);
        }
        for (int i = 0; i < HALLS; i++) {
            Vec2 hall = rock.center(inland(), inland());
            clear(hall, random.between(3, 5.5f));
            halls.stream().min(Comparator.comparing(hall::distanceTo)).ifPresent(nearest -> tunnel(hall, nearest));
            halls.add(hall);
        }
    }

    Vec2 entrance() {
        return halls.get(0);
    }

    Vec2 farthest() {
        return Collections.max(halls, Comparator.comparing(entrance()::distanceTo));
    }

    /** Returns a point that can be walked to. */
    Vec2 anywhere() {
        return open.get(random.nextInt(open.size())).plus(random.inCircle(0.15f));
    }

    private int inland() {
        return MARGIN + random.nextInt(rock.width() - 2 * MARGIN);
    }

    private void tunnel(Vec2 from, Vec2 to) {
        for (Vec2 at = from;
                at.distanceTo(to) > 1;
                at = at.moveTowards(to, 0.5f).plus(random.inCircle(0.7f))) {
            clear(at, 1.3f);
        }
    }

    private void clear(Vec2 middle, float radius) {
        for (int y = (int) (middle.y() - radius); y <= middle.y() + radius; y++) {
            for (int x = (int) (middle.x() - radius); x <= middle.x() + radius; x++) {
                if (Dungeon.isInside(x, y)
                        && rock.isSolid(x, y)
                        && rock.center(x, y).distanceTo(middle) < radius) {
                    rock.erase(x, y);
                    open.add(rock.center(x, y));
                }
            }
        }
    }
}
