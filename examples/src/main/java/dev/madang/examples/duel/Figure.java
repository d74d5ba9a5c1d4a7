package dev.madang.examples.duel;

import dev.madang.desktop.Canvas;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one side's fighter. It eases from pose to pose, which also softens a rollback. */
final class Figure {
    static final Color INK = Color.hex(0x1B1426);
    private static final Color SKIN = Color.hex(0xF4C79A);
    private static final float OUTLINE = 0.05f;

    private @Nullable Pose shown;

    static Color colorOf(Fighter fighter) {
        return Color.hex(fighter.side < 0 ? 0xE8483F : 0x3D9BF0);
    }

    void draw(Canvas canvas, Fighter fighter, float time, float seconds) {
        Pose wanted = Pose.of(fighter, time);
        Pose pose = shown == null ? wanted : shown.lerp(wanted, Math.min(1, 36 * seconds));
        shown = pose;
        boolean struck = fighter.isFlinching() && fighter.world().rules(Bout.class).hitStop > 0;
        Color suit = colorOf(fighter).lerp(Colors.WHITE, struck ? 0.45f : 0);
        Color shade = suit.lerp(INK, 0.3f);
        canvas.setOrder(fighter.move == null ? 1 : 2);
        canvas.translate(struck ? 0.03f * Maths.sin(7000 * time) : 0, 0).scale(fighter.facing, 1);

        Vec2 up = pose.neck().minus(pose.hip()).normalized();
        Vec2 shoulder = pose.neck().minus(up.times(0.06f));
        limb(canvas, shade, shoulder, pose.rearHand(), 0.31f, -0.14f);
        limb(canvas, shade, pose.hip(), pose.rearFoot(), 0.44f, 0.2f);
        stroke(canvas, suit, 0.38f, List.of(pose.hip().plus(up.times(0.06f)), shoulder.minus(up.times(0.05f))));
        limb(canvas, suit, pose.hip(), pose.leadFoot(), 0.44f, 0.2f);

        canvas.push().translate(pose.hip()).rotate(up.angle() - 90);
        canvas.fillBox(INK, 0, 0.12f, 0.42f, 0.08f);
        canvas.line(INK, 0.05f, 0.14f, 0.12f, 0.24f, -0.08f);
        canvas.translate(0.02f, pose.neck().distanceTo(pose.hip()) + 0.22f);
        head(canvas, suit, fighter.isFlinching() || fighter.health == 0, time);
        canvas.pop();
        limb(canvas, suit, shoulder, pose.leadHand(), 0.31f, -0.14f);
    }

    private static void head(Canvas canvas, Color band, boolean hurt, float time) {
        canvas.line(band, 0.05f, -0.18f, 0.07f, -0.44f, 0.06f + 0.05f * Maths.sin(500 * time));
        canvas.line(band, 0.05f, -0.18f, 0.07f, -0.38f, -0.08f + 0.04f * Maths.cos(430 * time));
        canvas.fillCircle(INK, -0.1f, 0.22f, 0.085f);
        canvas.fillCircle(INK, -0.005f, 0.015f, 0.21f);
        canvas.fillCircle(SKIN, 0.015f, -0.02f, 0.16f);
        canvas.line(band, 0.06f, -0.17f, 0.08f, 0.16f, 0.08f);
        canvas.fillBox(INK, 0.09f, -0.01f, hurt ? 0.08f : 0.035f, hurt ? 0.02f : 0.06f);
        canvas.fillBox(INK, 0.08f, -0.1f, 0.07f, hurt ? 0.05f : 0.015f);
    }

    /** Two bones of one length. A positive width bends as a knee does, and a negative one as an elbow. */
    private static void limb(Canvas canvas, Color color, Vec2 from, Vec2 to, float bone, float width) {
        Vec2 half = to.minus(from).times(0.5f);
        float bend = Math.copySign((float) Math.sqrt(Math.max(0, bone * bone - half.dot(half))), width);
        Vec2 joint = from.plus(half).plus(half.normalized().rotated(90).times(bend));
        Vec2 aboveFloor = new Vec2(joint.x(), Math.max(0.08f, joint.y()));
        stroke(canvas, color, Math.abs(width), List.of(from, aboveFloor, to));
        canvas.fillCircle(INK, to.x() + 0.03f, to.y(), 0.095f + OUTLINE / 2);
        canvas.fillCircle(SKIN, to.x() + 0.03f, to.y(), 0.095f);
    }

    private static void stroke(Canvas canvas, Color color, float width, List<Vec2> places) {
        canvas.path(INK, width + OUTLINE, places);
        canvas.path(color, width, places);
    }
}
