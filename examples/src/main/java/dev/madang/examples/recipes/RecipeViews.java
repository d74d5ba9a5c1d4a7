package dev.madang.examples.recipes;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Key;
import dev.madang.desktop.Views2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.List;

final class RecipeViews extends Views2D {
    private static final Color STONE = Color.hex(0x5B6578);
    private static final Color WOOD = Color.hex(0xB5763C);

    private final Panels panels;

    RecipeViews(SaveSlot slot) {
        panels = new Panels(slot);
        menus().setContinue(slot::file);
        window().setTitle("Recipes");
        camera().setHeight(12).setBackground(Color.hex(0x1B2130));
        control(Explorer.class, (input, explorer) -> new Controls(input.movement(), input.justPressed(Key.E)));
        add(Wall.class, (canvas, wall) -> canvas.fillBox(STONE, wall.size.x(), wall.size.y()));
        add(Door.class, RecipeViews::door);
        add(Pickup.class, RecipeViews::pickup);
        add(Explorer.class, RecipeViews::explorer);
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        if (world.localPlayer() instanceof Guest me) {
            panels.show(ui(), world, me);
        }
    }

    private static void door(Canvas canvas, Door door) {
        float half = Door.SIZE.y() / 2;
        canvas.translate(0, half).rotate(door.open ? 90 : 0).fillBox(WOOD, 0, -half, Door.SIZE.x(), Door.SIZE.y());
    }

    private static void pickup(Canvas canvas, Pickup pickup) {
        if (pickup.item == Item.KEY) {
            canvas.strokeCircle(Colors.WHITE, 0.07f, -0.2f, 0, 0.13f);
            canvas.path(Colors.WHITE, 0.07f, List.of(new Vec2(-0.07f, 0), new Vec2(0.3f, 0), new Vec2(0.3f, -0.15f)));
        } else {
            canvas.fillCircle(Colors.GOLD, 0.2f);
        }
    }

    private static void explorer(Canvas canvas, Explorer explorer) {
        canvas.fillCircle(explorer.isLocallyOwned() ? Colors.SKY_BLUE : Colors.CRIMSON, Explorer.RADIUS);
        Player player = explorer.player();
        if (player != null) {
            canvas.text(Colors.WHITE, player.name(), 0, 0.6f, 0.3f, Align.CENTER);
        }
    }
}
