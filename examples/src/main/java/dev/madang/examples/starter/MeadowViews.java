package dev.madang.examples.starter;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Views2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.List;

/** How the game looks, and which keys play it. A dedicated server never loads this class. */
final class MeadowViews extends Views2D {
    private static final Color NIGHT = Color.hex(0x101828);
    private static final Color GRASS = Color.hex(0x1B3140);
    private static final List<Color> GLOWS =
            List.of(Color.hex(0x7CE8B5), Color.hex(0xFF8FA3), Color.hex(0x7CC4FF), Color.hex(0xC9A2FF));

    MeadowViews() {
        window().setTitle("Star Catch").setSize(960, 600);
        camera().setHeight(2 * Meadow.RADIUS + 2).setBackground(NIGHT);
        control(Firefly.class, (input, firefly) -> new Controls(input.movement()));
        add(Star.class, this::star);
        add(Firefly.class, this::firefly);
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        canvas.fillCircle(GRASS, Meadow.RADIUS + 0.4f);
        canvas.strokeCircle(GRASS, 0.05f, Meadow.RADIUS + 0.6f);
    }

    private void star(Canvas canvas, Star star) {
        canvas.fillCircle(Colors.GOLD.withAlpha(0.1f), 0.42f);
        canvas.rotate(90 * time()).fillStar(Colors.GOLD, 0.3f, 0.15f);
    }

    private void firefly(Canvas canvas, Firefly firefly) {
        Player player = firefly.player();
        if (player == null) {
            return;
        }
        Vec2 tail = firefly.velocity.times(-0.12f);
        canvas.line(glow(player).withAlpha(0.25f), 0.4f, 0, 0, tail.x(), tail.y());
        canvas.fillCircle(glow(player), 0.28f);
        canvas.fillCircle(Colors.WHITE, 0.12f);
        canvas.text(glow(player), name(player), 0, 0.6f, 0.34f, Align.CENTER);
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Vec2 screen = canvas.screenSize();
        float y = screen.y();
        for (Contestant contestant : world.all(Contestant.class)) {
            y -= 32;
            canvas.text(glow(contestant), contestant.stars + "  " + name(contestant), 24, y, 22, Align.LEFT);
        }
        canvas.text(Colors.SILVER, "Catch " + Meadow.STARS_TO_WIN + " stars", 24, 48, 16, Align.LEFT);
        canvas.text(Colors.SILVER, "WASD or the arrows", 24, 24, 16, Align.LEFT);
        Contestant winner = world.rules(Meadow.class).winner.get(world);
        if (winner != null) {
            canvas.text(glow(winner), name(winner) + " won!", screen.x() / 2, screen.y() / 2, 56, Align.CENTER);
        }
    }

    private static String name(Player player) {
        return player.isLocallyOwned() ? "You" : player.name();
    }

    private static Color glow(Player player) {
        return GLOWS.get(player.number() % GLOWS.size());
    }
}
