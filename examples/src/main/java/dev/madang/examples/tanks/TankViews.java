package dev.madang.examples.tanks;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Input;
import dev.madang.desktop.Key;
import dev.madang.desktop.Views2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.Player;
import dev.madang.world.World;

/** How the battle looks, and which keys play it. */
class TankViews extends Views2D {
    TankViews() {
        window().setTitle("Tanks").setSize(1280, 720);
        camera().setBackground(Palette.NIGHT);
        control(Tank.class, TankViews::orders);
        addUpright(
                Wall.class,
                (canvas, wall) -> canvas.fillBox(Palette.SHADOW, 0.14f, -0.18f, wall.size.x(), wall.size.y()));
        add(Tank.class, PowerViews::trail);
        add(Shell.class, TankViews::shell);
        add(Tank.class, TankViews::hull);
        addUpright(Tank.class, TankViews::turret);
        add(Wall.class, TankViews::wall);
        addUpright(Tank.class, PowerViews::auras);
        addUpright(Tank.class, TankViews::label);
        add(Burst.class, TankViews::burst);
    }

    private static Controls orders(Input input, Tank tank) {
        if (input.justPressed(Key.H)) {
            tank.send(new Tank.Honk());
        }
        Vec2 aim = input.cursor().minus(tank.transform().xy());
        Powers.Buttons powers = new Powers.Buttons(
                input.isHeld(Key.LEFT_SHIFT), input.isHeld(Key.Q), input.isHeld(Key.E), input.isHeld(Key.F));
        return new Controls(input.movement(), aim, input.isHeld(Key.MOUSE_LEFT) || input.isHeld(Key.SPACE), powers);
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        Vec2 arena = Battle.ARENA;
        Vec2 screen = canvas.screenSize();
        camera().setHeight(Math.max(arena.y() + 3, (arena.x() + 1.5f) * screen.y() / screen.x()));
        canvas.fillBox(Palette.SAND, arena.x(), arena.y());
        for (int column = 0; column < arena.x() / 2; column++) {
            for (int row = column % 2; row < arena.y() / 2; row += 2) {
                canvas.fillBox(Palette.DARK_SAND, 2 * column + 1 - arena.x() / 2, 2 * row + 1 - arena.y() / 2, 2, 2);
            }
        }
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Scoreboard.draw(canvas, world, canvas.screenSize());
        Player own = world.localPlayer();
        if (own != null && own.pawn() instanceof Tank tank) {
            PowerViews.cooldowns(canvas, tank, canvas.screenSize());
        }
    }

    private static void wall(Canvas canvas, Wall wall) {
        canvas.fillBox(Palette.STONE, wall.size.x(), wall.size.y());
        canvas.fillBox(Palette.LIGHT_STONE, wall.size.x() - 0.24f, wall.size.y() - 0.24f);
    }

    private static void hull(Canvas canvas, Tank tank) {
        for (float side : new float[] {-0.46f, 0.46f}) {
            canvas.fillBox(Palette.NIGHT, 0, side, 1.24f, 0.26f);
            for (int link = -2; link <= 2; link++) {
                canvas.fillBox(Palette.STONE, link * 0.24f, side, 0.06f, 0.26f);
            }
        }
        canvas.fillBox(paint(tank).lerp(Colors.BLACK, 0.25f), 1.1f, 0.72f);
        canvas.fillBox(paint(tank), 0.03f, 0, 0.9f, 0.56f);
    }

    private static void turret(Canvas canvas, Tank tank) {
        float recoil = 0.2f * tank.reload.secondsLeft(tank.world()) / Tank.RELOAD_SECONDS;
        canvas.rotate(tank.aim.angle());
        canvas.fillBox(Palette.NIGHT, 0.52f - recoil, 0, 0.8f, 0.16f);
        canvas.fillCircle(Palette.NIGHT, 0.32f);
        canvas.fillCircle(paint(tank).lerp(Colors.WHITE, 0.25f), 0.26f);
    }

    private static void label(Canvas canvas, Tank tank) {
        float width = 1.2f * tank.health() / Tank.FULL_HEALTH;
        canvas.fillBox(Palette.NIGHT, 0, 0.98f, 1.28f, 0.18f);
        canvas.fillBox(Palette.of(tank.owner()), (width - 1.2f) / 2, 0.98f, width, 0.1f);
        Player player = tank.player();
        if (player != null) {
            canvas.text(Palette.NIGHT, tank.isLocallyOwned() ? "You" : player.name(), 0, 1.35f, 0.42f, Align.CENTER);
        }
    }

    private static void shell(Canvas canvas, Shell shell) {
        Color color = Palette.of(shell.owner());
        canvas.fillTriangle(color.withAlpha(0.55f), 0, Shell.RADIUS, 0, -Shell.RADIUS, -0.9f, 0);
        switch (shell.kind) {
            case PLAIN -> canvas.fillCircle(Palette.NIGHT, Shell.RADIUS);
            case BURNING -> {
                canvas.fillTriangle(Palette.FIRE, 0, 0.22f, 0, -0.22f, -1.2f, 0);
                canvas.fillCircle(Palette.FIRE, 0.22f);
                canvas.fillCircle(Colors.GOLD, Shell.RADIUS);
            }
            case STUNNING -> {
                canvas.fillStar(Palette.VIOLET, 0.36f, 0.16f, 6);
                canvas.fillCircle(Colors.WHITE, 0.09f);
            }
        }
    }

    private static void burst(Canvas canvas, Burst burst) {
        float left = 1 - burst.progress;
        float spread = 1 - left * left * left;
        switch (burst.kind) {
            case HONK -> canvas.strokeCircle(Colors.WHITE.withAlpha(left), 0.1f, 0.8f + 1.6f * spread);
            case IMPACT ->
                canvas.fillStar(Palette.FIRE.withAlpha(left), 0.2f + 0.4f * spread, 0.1f + 0.15f * spread, 6);
            case EMBERS -> {
                for (int i = 0; i < 7; i++) {
                    Vec2 at = Vec2.fromAngle(51 * i + 20).times(0.4f + 0.8f * spread);
                    canvas.fillCircle(Palette.FIRE.withAlpha(left), at.x(), at.y(), 0.04f + 0.08f * left);
                }
            }
            case SHOCK ->
                canvas.strokeStar(Palette.VIOLET.withAlpha(left), 0.1f, 0.8f + spread, 0.6f + 0.6f * spread, 10);
            case WRECK -> {
                canvas.fillCircle(Palette.NIGHT.withAlpha(0.4f * left), 0.6f + 1.3f * spread);
                canvas.fillStar(Palette.FIRE.withAlpha(left), 0.6f + 1.2f * spread, 0.4f + 0.6f * spread, 9);
                canvas.fillStar(Colors.GOLD.withAlpha(left), 0.4f + 0.7f * spread, 0.3f + 0.3f * spread, 7);
            }
        }
    }

    private static Color paint(Tank tank) {
        return tank.flashing.isOver(tank.world()) ? Palette.of(tank.owner()) : Colors.WHITE;
    }
}
