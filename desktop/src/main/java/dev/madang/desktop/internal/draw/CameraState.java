package dev.madang.desktop.internal.draw;

import dev.madang.desktop.Camera2D;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;

/** What a {@link Camera2D} has been set to, and the transform from the world to pixels that follows from it. */
public final class CameraState {
    /** As it was asked for, before the bounds. */
    public Vec2 wantedCenter = Vec2.ZERO;

    /** As it was asked for, before pixel-exact mode rounds it. */
    public float wantedHeight = 2;

    public float aspect;
    public float artPixelsPerUnit;
    public Vec2 least = new Vec2(-Float.MAX_VALUE, -Float.MAX_VALUE);
    public Vec2 most = new Vec2(Float.MAX_VALUE, Float.MAX_VALUE);
    public Color background = Colors.WHITE;
    public float gridSpacing;
    public float frameSeconds;
    public final Shake shake = new Shake();
    public Viewport viewport = new Viewport(WindowOptions.DEFAULT_WIDTH, WindowOptions.DEFAULT_HEIGHT, 1);

    /** Must run after each change to the transform, so that the canvas can keep its own copy until then. */
    public Runnable onChange = () -> {};

    public void beginFrame(Viewport newViewport, float seconds) {
        viewport = newViewport;
        frameSeconds = seconds;
        shake.advance(seconds);
        onChange.run();
    }

    public Vec2 center() {
        return new Vec2(centerX(), centerY());
    }

    public float width() {
        return widthInPixels() / pixelsPerUnit();
    }

    public float height() {
        return isPixelExact() ? heightInPixels() / pixelsPerUnit() : wantedHeight;
    }

    /** Returns the window's size in points. */
    public Vec2 screenSize() {
        return new Vec2(viewport.width() / viewport.pixelsPerPoint(), viewport.height() / viewport.pixelsPerPoint());
    }

    public Vec2 toWorld(Vec2 onScreen) {
        return onScreen.minus(screenSize().times(0.5f)).times(unitsPerPoint()).plus(center());
    }

    public Vec2 toScreen(Vec2 inWorld) {
        return inWorld.minus(center())
                .times(1 / unitsPerPoint())
                .plus(screenSize().times(0.5f));
    }

    public boolean isPixelExact() {
        return artPixelsPerUnit > 0;
    }

    public float pixelsPerUnit() {
        float scale = heightInPixels() / wantedHeight;
        return isPixelExact() ? Math.max(1, Math.round(scale / artPixelsPerUnit)) * artPixelsPerUnit : scale;
    }

    public float unitsPerPoint() {
        return viewport.pixelsPerPoint() / pixelsPerUnit();
    }

    /** Returns black or white, whichever stands out from the background. */
    public Color contrastColor() {
        float brightness = 0.2f * background.red() + 0.7f * background.green() + 0.1f * background.blue();
        return brightness > 0.5f ? Colors.BLACK : Colors.WHITE;
    }

    /** Appends the transform from the world to pixels. */
    void project(Affine toPixels) {
        float scale = pixelsPerUnit();
        float x = viewport.width() / 2f - scale * shakenX();
        float y = viewport.height() / 2f - scale * shakenY();
        toPixels.translate(isPixelExact() ? Math.round(x) : x, isPixelExact() ? Math.round(y) : y)
                .scale(scale, scale);
    }

    /** Covers the parts of the window that a fixed aspect leaves over. */
    public void drawBars(Canvas canvas) {
        float windowWidth = viewport.width();
        float windowHeight = viewport.height();
        float side = Math.round((windowWidth - widthInPixels()) / 2);
        float top = Math.round((windowHeight - heightInPixels()) / 2);
        canvas.push().useScreen().scale(1 / viewport.pixelsPerPoint());
        for (int end = 0; end <= 1; end++) {
            canvas.fillBox(Colors.BLACK, end * windowWidth, windowHeight / 2, 2 * side, windowHeight);
            canvas.fillBox(Colors.BLACK, windowWidth / 2, end * windowHeight, windowWidth, 2 * top);
        }
        canvas.pop();
    }

    /** Returns where a place in the world is drawn, which differs from {@link #toScreen} during a shake. */
    Vec2 toShakenScreen(Vec2 inWorld) {
        return toScreen(inWorld.minus(new Vec2(shakenX() - centerX(), shakenY() - centerY())));
    }

    private float shakenX() {
        return confine(centerX() + shake.offset().x(), least.x(), most.x(), width() / 2);
    }

    private float shakenY() {
        return confine(centerY() + shake.offset().y(), least.y(), most.y(), height() / 2);
    }

    private float centerX() {
        return confine(wantedCenter.x(), least.x(), most.x(), width() / 2);
    }

    private float centerY() {
        return confine(wantedCenter.y(), least.y(), most.y(), height() / 2);
    }

    private float widthInPixels() {
        return aspect > 0 ? heightInPixels() * aspect : viewport.width();
    }

    private float heightInPixels() {
        return aspect > 0 ? Math.min(viewport.height(), viewport.width() / aspect) : viewport.height();
    }

    private static float confine(float value, float from, float to, float margin) {
        return to - from < 2 * margin ? (from + to) / 2 : Maths.clamp(value, from + margin, to - margin);
    }
}
