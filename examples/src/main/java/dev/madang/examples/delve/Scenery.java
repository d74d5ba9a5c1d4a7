package dev.madang.examples.delve;

import dev.madang.assets.tiled.TileMap;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.TileView;
import dev.madang.desktop.graphics.RenderTexture;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.world.RandomStream;
import java.util.ArrayList;
import java.util.List;

/** All that the views keep about one cave. The next cave gets a new one. */
final class Scenery {
    private static final int STAIN_PIXELS_PER_CELL = 8;

    final Darkness darkness = new Darkness();
    final Minimap minimap = new Minimap();
    private final RenderTexture stains = new RenderTexture(
                    Dungeon.SIDE * STAIN_PIXELS_PER_CELL, Dungeon.SIDE * STAIN_PIXELS_PER_CELL)
            .setPixelated(true);
    private final List<Vec2> freshStains = new ArrayList<>();
    private final RandomStream random = new RandomStream(1);

    void stain(Vec2 place) {
        freshStains.add(place);
    }

    /** Draws the ground, the stains on it, and the walls. */
    void draw(Canvas canvas, Cave cave, TileView tiles, float time) {
        if (!freshStains.isEmpty()) {
            stains.draw(canvas, this::splatter);
        }
        for (TileMap map : cave.world().all(TileMap.class)) {
            if (cave.walls.refersTo(map)) {
                canvas.sprite(stains.sprite(), Dungeon.SIDE / 2f, Dungeon.SIDE / 2f, Dungeon.SIDE, Dungeon.SIDE);
            }
            tiles.draw(canvas, map, time);
        }
        for (Chart chart : cave.world().all(Chart.class)) {
            minimap.follow(chart, darkness::remember);
        }
    }

    private void splatter(Canvas canvas) {
        canvas.scale(STAIN_PIXELS_PER_CELL);
        for (Vec2 place : freshStains) {
            for (int drop = 0; drop < 4; drop++) {
                Vec2 at = place.plus(random.inCircle(0.4f));
                canvas.fillCircle(Color.hex(0x3F5A2C).withAlpha(0.4f), at.x(), at.y(), random.between(0.08f, 0.22f));
            }
        }
        freshStains.clear();
    }
}
