package dev.madang.examples.walker;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;

/** A figure that the keys move, at the same speed in every direction. */
public final class Walker extends Game2D {
    static final Color SHIRT = Color.hex(0xE4572E);
    private static final Color SKIN = Color.hex(0xF2C29B);
    private static final Color INK = Color.hex(0x29335C);
    /** In world units a second. */
    private static final float SPEED = 3;

    private Vec2 position = Vec2.ZERO;
    private float facing = 1;

    Walker() {
        window().setTitle("Walker").setSize(800, 600);
        camera().setHeight(8).setBackground(Color.hex(0xE9F2DC)).setGrid(1);
    }

    @Override
    protected void update(Canvas canvas) {
        Vec2 direction = input().movement();
        position = keptInView(position.plus(direction.times(SPEED * deltaTime())));
        if (direction.x() != 0) {
            facing = Math.signum(direction.x());
        }

        canvas.push().translate(position).scale(facing, 1);
        figure(canvas, direction.length() * Maths.sin(720 * time()));
        canvas.pop();

        canvas.useScreen().text(INK, "Walk with W A S D or the arrows", 16, 22, 16, Align.LEFT);
    }

    private Vec2 keptInView(Vec2 place) {
        float right = Math.max(0, camera().width() / 2 - 0.4f);
        float top = camera().height() / 2 - 0.9f;
        return new Vec2(Maths.clamp(place.x(), -right, right), Maths.clamp(place.y(), -top, top));
    }

    /** Draws it facing right; {@code swing} is how far its limbs are through a stride, from -1 to 1. */
    private static void figure(Canvas canvas, float swing) {
        canvas.push().translate(0, -0.82f).scale(1, 0.3f);
        canvas.fillCircle(Colors.BLACK.withAlpha(0.15f), 0.42f);
        canvas.pop();

        canvas.line(SKIN, 0.12f, 0.1f, 0.16f, 0.28f - 0.3f * swing, -0.2f);
        canvas.line(INK, 0.16f, 0.08f, -0.25f, 0.1f + 0.25f * swing, -0.74f);
        canvas.line(INK, 0.16f, -0.08f, -0.25f, -0.1f - 0.25f * swing, -0.74f);
        canvas.line(SHIRT, 0.42f, 0, -0.12f, 0, 0.12f);
        canvas.line(SKIN, 0.12f, -0.12f, 0.16f, -0.26f + 0.3f * swing, -0.2f);
        canvas.fillCircle(INK, -0.03f, 0.59f, 0.26f);
        canvas.fillCircle(SKIN, 0.04f, 0.52f, 0.22f);
        canvas.fillCircle(INK, 0.02f, 0.55f, 0.028f);
        canvas.fillCircle(INK, 0.16f, 0.55f, 0.028f);
    }

    public static void main(String[] args) {
        new Walker().run(args);
    }
}
