package dev.madang.examples.tanks;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.World;
import java.util.Comparator;
import java.util.List;

/** The leaders above the arena, and a hint below it. */
final class Scoreboard {
    private static final float ENTRY_WIDTH = 132;

    private Scoreboard() {}

    static void draw(Canvas canvas, World world, Vec2 screen) {
        List<Commander> leaders = world.all(Commander.class).stream()
                .sorted(Comparator.comparingInt(commander -> -commander.kills))
                .limit((int) (screen.x() / ENTRY_WIDTH))
                .toList();
        float x = (screen.x() - leaders.size() * ENTRY_WIDTH) / 2 + 16;
        float y = screen.y() - 21;
        for (Commander commander : leaders) {
            String name = commander.isLocallyOwned() ? "You" : commander.name();
            canvas.line(Palette.of(commander), 24, x - 4, y, x + 4, y);
            canvas.text(Colors.WHITE, String.valueOf(commander.kills), x, y, 16, Align.CENTER);
            canvas.text(Colors.WHITE, name, x + 23, y, 16, Align.LEFT);
            x += ENTRY_WIDTH;
        }

        String hint = "WASD drives  ·  the mouse aims and fires  ·  H honks  ·  Esc quits";
        canvas.text(Palette.LIGHT_STONE, hint, screen.x() / 2, 20, 15, Align.CENTER);
        if (world.localPlayer() instanceof Commander own && !own.respawn.isOver(world)) {
            String wait = "Back in " + (int) Math.ceil(own.respawn.secondsLeft(world));
            canvas.fillBox(Palette.NIGHT.withAlpha(0.8f), screen.x() / 2, screen.y() / 2, 260, 76);
            canvas.text(Colors.WHITE, wait, screen.x() / 2, screen.y() / 2, 38, Align.CENTER);
        }
    }
}
