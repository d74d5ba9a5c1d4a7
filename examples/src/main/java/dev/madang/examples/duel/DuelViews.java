package dev.madang.examples.duel;

import dev.madang.desktop.Action;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Input;
import dev.madang.desktop.Key;
import dev.madang.desktop.Sound;
import dev.madang.desktop.Views2D;
import dev.madang.examples.duel.Controls.Button;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** How the duel looks and sounds, and which keys play it. A second player has the arrows, J, K and L. */
final class DuelViews extends Views2D {
    private final Action punch = actions().button("Punch", Key.F, Key.J, Key.PAD_WEST);
    private final Action kick = actions().button("Kick", Key.G, Key.K, Key.PAD_SOUTH);
    private final Action chop = actions().button("Chop", Key.H, Key.L, Key.PAD_NORTH);
    private final Action boxes = actions().button("Show boxes", Key.B, Key.PAD_BACK);
    private final Sound swing = Sound.load(asset("dash.wav"));
    private final Sound jump = Sound.load(asset("jump.wav"));
    private final Sound hit = Sound.load(asset("hurt.wav"));
    private final Sound block = Sound.load(asset("hit.wav"));
    private final Sound knockout = Sound.load(asset("die.wav"));
    private final Sound gong = Sound.load(asset("gong.wav"));
    private final Figure left = new Figure();
    private final Figure right = new Figure();
    private final Hud hud = new Hud();

    DuelViews() {
        window().setTitle("Duel").setSize(1280, 720);
        camera().setAspect(16f / 9).setHeight(5);
        TitleScreen title = new TitleScreen(ui(), menus(), settings(), clipboard());
        menus().allowSecondPlayer().setFrontScreen(() -> title.show(matches()));
        control(Fighter.class, (input, fighter) -> new Controls(input.movement(), pressed(input)));
        onAppear(Spark.class, spark -> audio().play(soundOf(spark)));
        add(Fighter.class, DuelViews::shadow);
        add(Fighter.class, (canvas, each) -> (each.side < 0 ? left : right).draw(canvas, each, time(), deltaTime()));
        add(Spark.class, DuelViews::spark);
    }

    private Button pressed(Input input) {
        if (input.justPressed(punch)) {
            return Button.PUNCH;
        }
        return input.justPressed(kick) ? Button.KICK : input.justPressed(chop) ? Button.CHOP : Button.NONE;
    }

    private Sound soundOf(Spark spark) {
        return switch (spark.kind) {
            case SWING -> swing;
            case JUMP -> jump;
            case HIT -> hit;
            case BLOCK -> block;
            case KNOCKOUT -> knockout;
            case GONG -> gong;
        };
    }

    @Override
    protected void drawBackdrop(Canvas canvas) {
        camera().setCenter(new Vec2(0, 1.8f));
        Stage.draw(canvas.useWorld(), time());
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        float shake = 0.003f * Math.min(12, world.rules(Bout.class).hitStop);
        camera().setCenter(new Vec2(0, 1.8f + shake * Maths.sin(6000 * time())));
        Stage.draw(canvas, time());
    }

    @Override
    protected void drawAbove(Canvas canvas, World world) {
        if (input().isHeld(boxes)) {
            for (Fighter fighter : world.all(Fighter.class)) {
                outline(canvas, Colors.WHITE, fighter.hurtbox());
                outline(canvas, Colors.GOLD, fighter.hitbox());
            }
        }
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        hud.draw(canvas, world.rules(Bout.class), deltaTime());
    }

    private static void outline(Canvas canvas, Color color, @Nullable Box box) {
        if (box != null) {
            canvas.setOrder(3).strokeBox(color, 0.025f, box.x(), box.y(), box.width(), box.height());
        }
    }

    private static void shadow(Canvas canvas, Fighter fighter) {
        float height = fighter.transform().xy().y();
        canvas.translate(0, -height - 0.03f).scale(1, 0.18f).fillCircle(Figure.INK.withAlpha(0.35f), 0.6f - height / 6);
    }

    private static void spark(Canvas canvas, Spark spark) {
        float fade = 1 - spark.progress;
        float spread = 1 - fade * fade * fade;
        canvas.setOrder(3);
        switch (spark.kind) {
            case HIT, KNOCKOUT -> {
                canvas.scale(spark.kind == Spark.Kind.HIT ? 1 : 2);
                canvas.fillStar(Colors.GOLD, 0.42f * fade, 0.16f * fade, 7);
                canvas.fillStar(Colors.WHITE, 0.26f * fade, 0.1f * fade, 7);
                for (int ray = 0; ray < 9; ray++) {
                    canvas.rotate(43)
                            .line(Colors.GOLD, 0.05f * fade, 0.2f + 0.55f * spread, 0, 0.45f + 0.35f * spread, 0);
                }
            }
            case BLOCK -> canvas.strokeCircle(Color.hex(0xBDF3FF).withAlpha(fade), 0.09f * fade, 0.15f + 0.3f * spread);
            case JUMP -> canvas.scale(1, 0.25f).fillCircle(Colors.WHITE.withAlpha(0.4f * fade), 0.3f + 0.4f * spread);
            case SWING, GONG -> {}
        }
    }
}
