package dev.madang.examples.arena;

import static dev.madang.desktop.Align.CENTER;
import static dev.madang.desktop.Align.LEFT;
import static dev.madang.desktop.Align.RIGHT;
import static dev.madang.examples.arena.Palette.PAPER;
import static dev.madang.examples.arena.Palette.SHADE;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.desktop.Action;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Key;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The local player's health, mana, level, gold, cooldowns and crosshair. */
final class Hud {
    private record Slot(Ability ability, Action action, Consumer<Canvas> icon) {}

    private static final float SLOT = 62;

    private final List<Slot> slots;
    private final Action use;

    Hud(Bindings bindings) {
        use = bindings.use;
        slots = List.of(
                new Slot(Powers.DASH, bindings.dash, Hud::drawChevrons),
                new Slot(Powers.FIREBALL, bindings.fireball, Hud::drawFlame),
                new Slot(Powers.STUN, bindings.stun, canvas -> canvas.fillStar(Palette.GOLD, 21, 10, 6)),
                new Slot(Powers.SHIELD, bindings.shield, Hud::drawShield));
    }

    void drawPlayer(Overlay overlay, Warrior me, boolean inKillCam) {
        if (me.isDown()) {
            drawDefeat(overlay, me, inKillCam);
            return;
        }
        drawVitals(overlay, me);
        for (int i = 0; i < slots.size(); i++) {
            overlay.canvas().push().translate(overlay.width() - (slots.size() - i) * (SLOT + 10) + 17, 74);
            drawSlot(overlay, slots.get(i), me.abilities);
            overlay.canvas().pop();
        }
        drawCrosshair(overlay, me);
        Turret turret = me.world().first(Turret.class);
        if (turret != null && me.pawn() instanceof Hero hero && (turret.isOpenTo(hero) || turret.isLocallyOwned())) {
            String deed = turret.isLocallyOwned() ? "Leave the rocket cart" : "Man the rocket cart";
            overlay.write(PAPER, keyOf(use) + "   " + deed, overlay.width() / 2, 160, 18, CENTER);
        }
    }

    private static void drawVitals(Overlay overlay, Warrior me) {
        AbilitySystem stats = me.abilities;
        Canvas canvas = overlay.canvas();
        overlay.plate(SHADE, 204, 66, 360, 84);
        canvas.fillCircle(Palette.INK, 68, 66, 30);
        canvas.strokeCircle(Palette.of(me.team), 3, 68, 66, 30);
        overlay.write(PAPER, "" + me.level(), 68, 66, 28, CENTER);

        float health = stats.get(Stats.HEALTH) / stats.get(Stats.MAX_HEALTH);
        overlay.bar(Palette.INK, 1, 112, 84, 256, 20);
        overlay.bar(health < 0.3f ? Palette.BLOOD : Palette.HEALTH, health, 112, 84, 256, 20);
        overlay.bar(Palette.SHIELD, stats.get(Stats.SHIELD) / Stats.FULL_SHIELD, 112, 92, 256, 6);
        overlay.write(PAPER, "" + (int) Math.ceil(stats.get(Stats.HEALTH)), 118, 84, 14, LEFT);
        overlay.bar(Palette.INK, 1, 112, 64, 256, 10);
        overlay.bar(Palette.MANA, stats.get(Stats.MANA) / Stats.FULL_MANA, 112, 64, 256, 10);
        overlay.write(PAPER, me.name(), 112, 42, 14, LEFT);
        float width = overlay.write(Palette.GOLD, "" + (int) stats.get(Stats.GOLD), 368, 42, 14, RIGHT);
        canvas.fillCircle(Palette.GOLD, 356 - width, 42, 7);
        canvas.fillBox(Palette.INK, 356 - width, 42, 4, 4);
    }

    private static void drawSlot(Overlay overlay, Slot slot, AbilitySystem abilities) {
        overlay.plate(SHADE, 0, 0, SLOT, SLOT);
        slot.icon.accept(overlay.canvas());
        if (!abilities.canActivate(slot.ability).isOk()) {
            overlay.plate(SHADE, 0, 0, SLOT, SLOT);
        }
        float left = abilities.cooldownLeft(slot.ability);
        if (left > 0) {
            overlay.write(PAPER, String.format(Locale.ROOT, "%.1f", left), 0, 0, 20, CENTER);
        }
        overlay.plate(SHADE, 0, -43, SLOT, 18);
        overlay.write(PAPER, keyOf(slot.action), 0, -43, 11, CENTER);
    }

    private static void drawCrosshair(Overlay overlay, Warrior me) {
        Canvas canvas = overlay.canvas().push().translate(overlay.width() / 2, Overlay.HEIGHT / 2);
        boolean struck = me.world().all(Flare.class).stream()
                .anyMatch(flare -> flare.kind == Flare.Kind.DAMAGE && flare.progress < 0.2f);
        float gap = 7 + 24 * me.abilities.cooldownLeft(Powers.RIFLE);
        canvas.fillCircle(SHADE, 3);
        canvas.fillCircle(Colors.WHITE, 1.7f);
        canvas.rotate(struck ? 45 : 0);
        for (int arm = 0; arm < 4; arm++) {
            canvas.rotate(90).line(SHADE, 4.5f, gap, 0, gap + 7, 0);
            canvas.line(struck ? Palette.BLOOD : Colors.WHITE, 2, gap, 0, gap + 7, 0);
        }
        canvas.pop();
    }

    private static void drawDefeat(Overlay overlay, Warrior me, boolean inKillCam) {
        float middle = overlay.width() / 2;
        Warrior killer = me.attacker.get(me.world());
        overlay.canvas().fillBox(SHADE, middle, 50, overlay.width(), 100);
        if (killer != null) {
            String text = (inKillCam ? "Replay: defeated by " : "Defeated by ") + killer.name();
            overlay.write(Palette.of(killer.team), text, middle, 64, 26, CENTER);
        }
        overlay.write(PAPER, "Back in " + (int) Math.ceil(me.respawn.secondsLeft(me.world())), middle, 30, 16, CENTER);
    }

    private static String keyOf(Action action) {
        Key key = action.keys().stream().findFirst().orElse(null);
        return key == null ? "" : key == Key.MOUSE_RIGHT ? "RMB" : key == Key.LEFT_SHIFT ? "Shift" : key.label();
    }

    private static void drawChevrons(Canvas canvas) {
        for (int x = -12; x <= 4; x += 16) {
            canvas.path(PAPER, 6, List.of(new Vec2(x - 2, 13), new Vec2(x + 11, 0), new Vec2(x - 2, -13)));
        }
    }

    private static void drawFlame(Canvas canvas) {
        canvas.fillCircle(Palette.FIRE, 0, -6, 14);
        canvas.fillTriangle(Palette.FIRE, -12.5f, 0, 12.5f, 0, 3, 23);
        canvas.fillCircle(Palette.GOLD, 0, -9, 7);
        canvas.fillTriangle(Palette.GOLD, -6.3f, -6, 6.3f, -6, 1, 7);
    }

    private static void drawShield(Canvas canvas) {
        Color color = Palette.SHIELD;
        canvas.fillPolygon(
                color,
                List.of(
                        new Vec2(0, 20),
                        new Vec2(16, 14),
                        new Vec2(14, -7),
                        new Vec2(0, -21),
                        new Vec2(-14, -7),
                        new Vec2(-16, 14)));
    }
}
