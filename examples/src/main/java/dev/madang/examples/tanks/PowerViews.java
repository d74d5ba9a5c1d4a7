package dev.madang.examples.tanks;

import dev.madang.abilities.Ability;
import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.Locale;

/** How the powers look: their lasting cues on a tank, and their cooldowns on the screen. */
final class PowerViews {
    private record Slot(String label, Ability ability, Color color) {}

    private static final List<Slot> SLOTS = List.of(
            new Slot("Shift  Dash", Powers.DASH, Palette.WIND),
            new Slot("Q  Burn", Powers.BURNING_SHELL, Palette.FIRE),
            new Slot("E  Shield", Powers.SHIELD, Palette.ICE),
            new Slot("F  Stun", Powers.STUN_SHELL, Palette.VIOLET));
    private static final float SLOT_WIDTH = 132;
    private static final float SLOT_Y = 51;

    private PowerViews() {}

    /** Draws what streams out behind the hull. */
    static void trail(Canvas canvas, Tank tank) {
        if (tank.abilities.hasCue(Stats.TRAIL)) {
            Color color = Palette.of(tank.owner());
            canvas.fillTriangle(color.withAlpha(0.35f), 0, 0.55f, 0, -0.55f, -2.8f, 0);
            for (float side : new float[] {-0.46f, 0, 0.46f}) {
                canvas.fillTriangle(
                        Colors.WHITE.withAlpha(0.8f),
                        -0.5f,
                        side + 0.09f,
                        -0.5f,
                        side - 0.09f,
                        -2.3f + Math.abs(side),
                        side);
            }
        }
    }

    /** Draws what is over the turret. */
    static void auras(Canvas canvas, Tank tank) {
        float turn = (float) (tank.world().time() % 60) * 360;
        if (tank.abilities.hasCue(Stats.FLAMES)) {
            for (int i = -1; i <= 1; i++) {
                flame(
                        canvas,
                        0.36f * i,
                        -0.1f - 0.14f * Math.abs(i),
                        0.7f + 0.2f * Vec2.fromAngle(3 * turn + 130 * i).x());
            }
        }
        if (tank.abilities.hasCue(Stats.BUBBLE)) {
            float strength = tank.abilities.get(Stats.SHIELD) / Stats.FULL_SHIELD;
            canvas.fillCircle(Palette.ICE.withAlpha(0.3f * strength), 0.95f);
            canvas.strokeCircle(Palette.ICE, 0.03f + 0.07f * strength, 0.95f);
        }
        if (tank.abilities.hasCue(Stats.STARS)) {
            for (int i = 0; i < 3; i++) {
                canvas.push()
                        .translate(Vec2.fromAngle(turn + 120 * i).times(0.66f))
                        .rotate(-turn);
                canvas.fillStar(Palette.VIOLET, 0.32f, 0.16f);
                canvas.fillStar(Colors.GOLD, 0.2f, 0.09f);
                canvas.pop();
            }
        }
    }

    static void cooldowns(Canvas canvas, Tank tank, Vec2 screen) {
        float x = screen.x() / 2 - (SLOTS.size() - 1) * (SLOT_WIDTH + 8) / 2;
        for (Slot slot : SLOTS) {
            float left = tank.abilities.cooldownLeft(slot.ability);
            boolean ready = tank.abilities.canActivate(slot.ability).isOk();
            String text = left > 0 ? String.format(Locale.ROOT, "%s  %.1f", slot.label, left) : slot.label;
            canvas.fillBox(ready ? slot.color : Palette.NIGHT, x, SLOT_Y, SLOT_WIDTH, 28);
            canvas.strokeBox(slot.color, 2, x, SLOT_Y, SLOT_WIDTH, 28);
            canvas.text(ready ? Colors.WHITE : Palette.LIGHT_STONE, text, x, SLOT_Y, 15, Align.CENTER);
            x += SLOT_WIDTH + 8;
        }
    }

    private static void flame(Canvas canvas, float x, float y, float height) {
        canvas.fillCircle(Palette.FIRE, x, y, 0.2f);
        canvas.fillTriangle(Palette.FIRE, x - 0.2f, y, x + 0.2f, y, x, y + height);
        canvas.fillCircle(Colors.GOLD, x, y, 0.1f);
        canvas.fillTriangle(Colors.GOLD, x - 0.1f, y, x + 0.1f, y, x, y + 0.55f * height);
    }
}
