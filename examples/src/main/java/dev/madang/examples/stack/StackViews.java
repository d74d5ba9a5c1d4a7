package dev.madang.examples.stack;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Input;
import dev.madang.desktop.Key;
import dev.madang.desktop.Views2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.physics.Physics;
import dev.madang.world.World;

final class StackViews extends Views2D {
    private static final Color SKY = Color.hex(0x1B2440);
    private static final Color HORIZON = Color.hex(0x5B4A72);
    private static final Color HILL = Color.hex(0x2E2F52);
    private static final Color GROUND = Color.hex(0x151A2C);
    private static final Color IRON = Color.hex(0x9AA6C0);
    private static final Color DARK_IRON = Color.hex(0x55607C);
    private static final Color BOTTOM_ROW = Color.hex(0xE2574C);
    private static final Color TOP_ROW = Color.hex(0xFFD66B);
    private static final Color BACKWARDS = Color.hex(0x6FD6FF);
    private static final int SKY_BANDS = 48;

    StackViews() {
        window().setTitle("Stack").setSize(1280, 720);
        camera().setBackground(SKY);
        control(Cannon.class, StackViews::orders);
        addUpright(WreckingBall.class, StackViews::wreckingBall);
        addUpright(Shot.class, (canvas, shot) -> ball(canvas, Shot.RADIUS));
        add(Crate.class, StackViews::crate);
        add(Cannon.class, StackViews::cannon);
    }

    private static Cannon.Orders orders(Input input, Cannon cannon) {
        return new Cannon.Orders(
                input.cursor().minus(cannon.transform().xy()),
                input.isHeld(Key.MOUSE_LEFT) || input.isHeld(Key.SPACE),
                input.isHeld(Key.R),
                input.justPressed(Key.N));
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        Vec2 screen = canvas.screenSize();
        float height = Math.max(18, Yard.WIDTH * screen.y() / screen.x());
        camera().setHeight(height).setCenter(new Vec2(0, height / 2 - 1.6f));
        float width = camera().width();
        for (int band = 0; band < SKY_BANDS; band++) {
            canvas.fillBox(HORIZON.lerp(SKY, (float) band / SKY_BANDS), 0, 0.3f * band + 0.3f, width, 0.6f);
        }
        canvas.fillCircle(TOP_ROW.withAlpha(0.08f), 11.5f, 12, 1.7f);
        canvas.fillCircle(TOP_ROW.lerp(Colors.WHITE, 0.7f), 11.5f, 12, 0.9f);
        for (int hill = -3; hill <= 3; hill++) {
            canvas.fillTriangle(HILL, 8 * hill - 7, 0, 8 * hill + 7, 0, 8 * hill + 1, 3 + (hill * hill + hill + 1) % 3);
        }
        canvas.fillBox(GROUND, 0, -2, width, 4);
        canvas.fillBox(DARK_IRON, 0, -0.05f, width, 0.1f);
        for (int side : new int[] {-1, 1}) {
            canvas.fillBox(GROUND, side * (Yard.WIDTH + width) / 2, 0, width, 2 * height);
        }
        canvas.line(DARK_IRON, 0.3f, WreckingBall.PIVOT.x(), WreckingBall.PIVOT.y(), WreckingBall.PIVOT.x(), height);
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Vec2 screen = canvas.screenSize();
        boolean backwards = input().isHeld(Key.R);
        if (backwards) {
            canvas.fillBox(BACKWARDS.withAlpha(0.1f), screen.x() / 2, screen.y() / 2, screen.x(), screen.y());
        }
        long fallen = world.all(Crate.class).stream().filter(Crate::hasFallen).count();
        canvas.text(TOP_ROW, "Fallen  " + fallen, 24, screen.y() - 28, 22, Align.LEFT);
        String time = "%.1f s".formatted(world.time());
        canvas.text(backwards ? BACKWARDS : IRON, time, screen.x() - 24, screen.y() - 28, 22, Align.RIGHT);
        String hint = "The mouse aims and fires  ·  hold R to rewind  ·  N builds a new pyramid";
        canvas.text(IRON, hint, screen.x() / 2, 26, 16, Align.CENTER);
    }

    private static void crate(Canvas canvas, Crate crate) {
        Color paint = BOTTOM_ROW.lerp(TOP_ROW, crate.row / (Yard.ROWS - 1f));
        Color frame = paint.lerp(GROUND, 0.3f);
        canvas.scale(Crate.SIZE);
        canvas.fillBox(frame, 1, 1);
        canvas.fillBox(paint, 0.82f, 0.82f);
        canvas.line(paint.lerp(GROUND, 0.15f), 0.1f, -0.35f, -0.35f, 0.35f, 0.35f);
    }

    private static void wreckingBall(Canvas canvas, WreckingBall ball) {
        Vec2 pivot = WreckingBall.PIVOT.minus(ball.transform().xy());
        canvas.line(IRON, 0.08f, 0, 0, pivot.x(), pivot.y());
        canvas.fillCircle(IRON, pivot.x(), pivot.y(), 0.28f);
        ball(canvas, WreckingBall.RADIUS);
    }

    private static void ball(Canvas canvas, float radius) {
        canvas.fillCircle(DARK_IRON, radius);
        canvas.fillCircle(IRON, -0.08f * radius, 0.08f * radius, 0.82f * radius);
        canvas.fillCircle(Colors.WHITE.withAlpha(0.6f), -0.38f * radius, 0.38f * radius, 0.18f * radius);
    }

    private static void cannon(Canvas canvas, Cannon cannon) {
        Vec2 gravity = Physics.of(cannon.world()).gravity().xy();
        for (int dot = 1; dot <= 10 && cannon.isLocallyOwned(); dot++) {
            float t = 0.03f * dot;
            Vec2 at = cannon.aim.times(Cannon.LENGTH + Cannon.MUZZLE_SPEED * t).plus(gravity.times(t * t / 2));
            canvas.fillCircle(Colors.WHITE.withAlpha(0.55f - 0.05f * dot), at.x(), at.y(), 0.07f);
        }
        float recoil = 0.35f * cannon.reload.secondsLeft(cannon.world()) / Cannon.RELOAD_SECONDS;
        canvas.push().rotate(cannon.aim.angle()).translate(-recoil, 0);
        canvas.fillCircle(IRON, 0.5f);
        canvas.fillBox(IRON, Cannon.LENGTH / 2, 0, Cannon.LENGTH, 0.84f);
        canvas.fillBox(DARK_IRON, Cannon.LENGTH, 0, 0.24f, 1);
        canvas.pop();
        canvas.fillTriangle(DARK_IRON, -0.9f, -1, 0.9f, -1, 0, 0.3f);
        canvas.fillCircle(TOP_ROW, 0.14f);
    }
}
