package dev.madang.examples.delve;

import dev.madang.assets.tiled.TileMap;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.graphics.FogOfWar;
import dev.madang.desktop.graphics.Lights2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.List;

/** The torches, their shadows, and the fog over what the party cannot see. */
final class Darkness {
    private static final Color TORCH = Color.hex(0xFFD9A0);

    private final Lights2D lights = new Lights2D().setAmbient(Color.hex(0x4A4868));
    private final FogOfWar fog = new FogOfWar(Dungeon.SIDE, Dungeon.SIDE, Vec2.ZERO, 1)
            .setColors(Colors.BLACK, Colors.BLACK.withAlpha(0.35f));

    void draw(Canvas canvas, Cave cave, TileMap walls, float time) {
        float flicker = 0.25f * Maths.sin(500 * time) + 0.15f * Maths.sin(1310 * time);
        lights.setOccluders(walls, Tiles.SET::isSolid, Vec2.ZERO, 1);
        fog.clearSight();
        List<Hero> heroes = cave.world().all(Hero.class);
        for (Hero hero : heroes) {
            Vec2 at = hero.transform().xy();
            // Lights add up, so torches that are together share their strength, or they would leave no dusk.
            double company = heroes.stream()
                    .mapToDouble(each -> Math.max(0, 1 - each.transform().xy().distanceTo(at) / Hero.SIGHT))
                    .sum();
            lights.point(TORCH.withAlpha((float) (1 / company)), at, Hero.SIGHT + flicker);
            cave.sight.forEachVisible(walls, at, Hero.SIGHT, fog::see);
        }
        for (Flash flash : cave.world().all(Flash.class)) {
            if (flash.skill != null) {
                Skill skill = flash.skill.get();
                lights.point(
                        skill.color().withAlpha(0.6f * (1 - flash.progress)),
                        flash.transform().xy(),
                        2 * skill.reach());
            }
        }
        if (cave instanceof Dungeon dungeon) {
            lights.point(Color.hex(0x7FE3F0), dungeon.stairs, 5);
        } else {
            lights.point(Color.hex(0xFF8C3A), Camp.FIRE, 8 + 2 * flicker);
        }
        lights.draw(canvas);
        fog.draw(canvas);
    }

    /** Lifts the fog from a cell that a friend has seen, or that a save knows. */
    void remember(int x, int y) {
        fog.remember(x, y);
    }
}
