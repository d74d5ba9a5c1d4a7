package dev.madang.examples.arena;

import dev.madang.desktop.Align;
import dev.madang.desktop.Camera3D;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.math.Color;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The canvas, scaled to 720 units high, and the few shapes that the whole HUD is made of. */
record Overlay(Canvas canvas, Font font, Camera3D camera, float scale) {
    static final float HEIGHT = 720;

    float width() {
        return canvas.screenSize().x() / scale;
    }

    @Nullable
    Vec2 locate(Vec3 inWorld) {
        Vec2 onScreen = camera.toScreen(inWorld);
        return onScreen == null ? null : onScreen.times(1 / scale);
    }

    /** Writes text with a shadow, and returns its width. */
    float write(Color color, String text, float x, float y, float size, Align align) {
        canvas.text(Palette.INK.withAlpha(0.8f * color.alpha()), text, x + 1, y - 1.5f, size, align);
        canvas.text(color, text, x, y, size, align);
        return font.measure(text, size).x();
    }

    /** Fills a box with cut corners. */
    void plate(Color color, float x, float y, float width, float height) {
        float across = width / 2;
        float up = height / 2;
        float cut = Math.min(8, 0.6f * Math.min(across, up));
        canvas.push().translate(x, y);
        canvas.fillPolygon(
                color,
                List.of(
                        new Vec2(cut - across, -up),
                        new Vec2(across - cut, -up),
                        new Vec2(across, cut - up),
                        new Vec2(across, up - cut),
                        new Vec2(across - cut, up),
                        new Vec2(cut - across, up),
                        new Vec2(-across, up - cut),
                        new Vec2(-across, cut - up)));
        canvas.pop();
    }

    /** Fills a share of a box, from its left. */
    void bar(Color color, float share, float left, float y, float width, float height) {
        float filled = width * Maths.clamp(share, 0, 1);
        canvas.fillBox(color, left + filled / 2, y, filled, height);
    }
}
