package dev.madang.examples.rewind;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Key;
import dev.madang.desktop.Views2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.World;

final class RewindViews extends Views2D {
    static final Color GROUND = Color.hex(0x1C2240);
    static final Color GROUND_BACKWARDS = Color.hex(0x40301C);
    private static final Color PETAL = Color.hex(0xF2709C);
    private static final Color WING = Color.hex(0x9FE8FF);

    RewindViews() {
        window().setTitle("Rewind");
        camera().setHeight(2 * Garden.RADIUS + 2.6f).setBackground(Color.hex(0x0E1122));
        control(
                Moth.class,
                (input, moth) -> new Moth.Moves(input.movement(), input.isHeld(Key.R), input.isHeld(Key.E)));
        add(Seed.class, RewindViews::seed);
        add(Flower.class, RewindViews::flower);
        add(Moth.class, RewindViews::moth);
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        canvas.fillCircle(input().isHeld(Key.R) ? GROUND_BACKWARDS : GROUND, Garden.RADIUS);
        canvas.strokeCircle(WING.withAlpha(0.3f), 0.06f, Garden.RADIUS);
        canvas.translate(world.rules(Garden.class).star).rotate(60 * (float) world.time());
        canvas.fillCircle(Colors.GOLD.withAlpha(0.12f), 0.7f);
        canvas.fillStar(Colors.GOLD, 0.42f, 0.2f);
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Vec2 screen = canvas.screenSize();
        canvas.text(Colors.GOLD, "Stars  " + world.rules(Garden.class).stars, 24, screen.y() - 28, 22, Align.LEFT);
        canvas.text(WING, "%.1f s".formatted(world.time()), screen.x() - 24, screen.y() - 28, 22, Align.RIGHT);
        canvas.line(GROUND, 8, screen.x() - 144, screen.y() - 54, screen.x() - 24, screen.y() - 54);
        canvas.line(
                WING,
                8,
                screen.x() - 24 - 24 * world.rewindableSeconds(),
                screen.y() - 54,
                screen.x() - 24,
                screen.y() - 54);
        boolean caught = world.all(Moth.class).stream().anyMatch(moth -> moth.caught && moth.isLocallyOwned());
        String hint = caught
                ? "Caught! Hold R to go back"
                : "WASD flies  ·  hold R to rewind the world, or E to rewind yourself";
        canvas.text(caught ? PETAL : Colors.SILVER, hint, screen.x() / 2, 20, 16, Align.CENTER);
    }

    private static void seed(Canvas canvas, Seed seed) {
        canvas.fillTriangle(PETAL.withAlpha(0.3f), 0, Seed.RADIUS, 0, -Seed.RADIUS, -0.6f, 0);
        canvas.fillCircle(PETAL, Seed.RADIUS);
    }

    private static void flower(Canvas canvas, Flower flower) {
        canvas.scale(1 + 0.6f * flower.swelling);
        for (int petal = 0; petal < 6; petal++) {
            canvas.rotate(60).fillCircle(PETAL.lerp(Colors.WHITE, flower.swelling / 2), 0.5f, 0, 0.32f);
        }
        canvas.fillCircle(Colors.GOLD, 0.34f);
    }

    private static void moth(Canvas canvas, Moth moth) {
        Color wing = moth.caught ? Colors.GRAY : WING;
        float span = moth.caught
                ? 0.3f
                : 0.42f + 0.1f * (float) Math.sin(25 * moth.world().time());
        canvas.fillTriangle(wing, 0.15f, 0, -0.35f, span, -0.2f, 0);
        canvas.fillTriangle(wing, 0.15f, 0, -0.35f, -span, -0.2f, 0);
        canvas.line(Colors.WHITE, 0.14f, -0.2f, 0, 0.2f, 0);
    }
}
