package dev.madang.desktop;

import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.DampedVec2;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * Which part of the world fills the window, and what lies behind it. Nothing is ever stretched: the view's width follows
 * from the window's shape, or from {@link #setAspect}. A change applies to what is drawn after it. Main thread only.
 */
public final class Camera2D {
    private Vec2 center = Vec2.ZERO;
    private float height = 2;
    private float aspect;
    private float artPixelsPerUnit;
    private Vec2 least = new Vec2(-Float.MAX_VALUE, -Float.MAX_VALUE);
    private Vec2 most = new Vec2(Float.MAX_VALUE, Float.MAX_VALUE);
    private @Nullable DampedVec2 following;
    private float frameSeconds;
    Color background = Colors.WHITE;
    float gridSpacing;
    Viewport viewport = new Viewport(WindowSettings.DEFAULT_WIDTH, WindowSettings.DEFAULT_HEIGHT, 1);
    /** Hears of each change to the projection, so that the canvas can keep its own until then. */
    Runnable onChange = () -> {};

    Camera2D() {}

    /** Returns the point of the world that is in the middle of the window, within the {@link #setBounds bounds}. */
    public Vec2 center() {
        return new Vec2(centerX(), centerY());
    }

    /** Sets the point of the world that is in the middle of the window; at first the origin. */
    public Camera2D setCenter(Vec2 center) {
        if (!Float.isFinite(center.x() + center.y())) {
            throw new IllegalArgumentException("The camera's centre must be finite, but is " + center);
        }
        this.center = center;
        following = null;
        return changed();
    }

    /**
     * Eases the centre towards a target, about {@code lagSeconds} behind it. Call it once a frame. The first call, and
     * the first after {@link #setCenter}, goes straight there.
     */
    public Camera2D follow(Vec2 target, float lagSeconds) {
        DampedVec2 next =
                following == null ? DampedVec2.at(target) : following.towards(target, lagSeconds, frameSeconds);
        setCenter(next.value());
        following = next;
        return this;
    }

    /** Keeps the view inside a box of the world. Where the view is the larger, the box is in its middle. */
    public Camera2D setBounds(Vec2 bottomLeft, Vec2 topRight) {
        if (!(bottomLeft.x() <= topRight.x() && bottomLeft.y() <= topRight.y())) {
            throw new IllegalArgumentException(
                    "The camera's bounds go from bottom left to top right, not " + bottomLeft + " to " + topRight);
        }
        least = bottomLeft;
        most = topRight;
        return changed();
    }

    /** Returns the view's width in world units. */
    public float width() {
        return widthInPixels() / pixelsPerUnit();
    }

    /** Returns the view's height in world units. In pixel-exact mode it is only near the height that was set. */
    public float height() {
        return isPixelExact() ? heightInPixels() / pixelsPerUnit() : height;
    }

    /** Sets how many world units the view is high; at first 2. */
    public Camera2D setHeight(float height) {
        this.height = Checks.aboveZero("The camera's height", height);
        return changed();
    }

    /** Makes things {@code factor} times as large, and keeps one point of the world where it is in the window. */
    public Camera2D zoom(float factor, Vec2 fixedPoint) {
        Vec2 offset = center().minus(fixedPoint).times(pixelsPerUnit());
        return setHeight(height / factor).setCenter(fixedPoint.plus(offset.times(1 / pixelsPerUnit())));
    }

    /** Fixes the view's width ÷ height, with black bars where the window has another shape; 0, as at first, for none. */
    public Camera2D setAspect(float aspect) {
        this.aspect = Checks.fromZero("The camera's aspect", aspect);
        return changed();
    }

    /**
     * Draws sprites as pixel art that has this many pixels to the world unit: unfiltered, on whole pixels of the
     * monitor, and enlarged by a whole number. 0, as at first, turns that off.
     */
    public Camera2D setPixelExact(float artPixelsPerUnit) {
        this.artPixelsPerUnit = Checks.fromZero("The pixels per unit", artPixelsPerUnit);
        return changed();
    }

    /** Sets the colour behind everything; at first white. */
    public Camera2D setBackground(Color background) {
        this.background = background;
        return this;
    }

    /** Shows the axes and a grid behind everything, with lines this many world units apart; 0, as at first, for none. */
    public Camera2D setGrid(float spacing) {
        gridSpacing = Checks.fromZero("The grid's spacing", spacing);
        return this;
    }

    /** Returns the window's size in points. A point is one pixel on an ordinary monitor, and more on a dense one. */
    Vec2 screenSize() {
        return new Vec2(viewport.width() / viewport.pixelsPerPoint(), viewport.height() / viewport.pixelsPerPoint());
    }

    /** Takes points from the window's bottom left to the world. */
    public Vec2 toWorld(Vec2 onScreen) {
        return onScreen.minus(screenSize().times(0.5f)).times(unitsPerPoint()).plus(center());
    }

    /** Takes a place in the world to points from the window's bottom left. */
    public Vec2 toScreen(Vec2 inWorld) {
        return inWorld.minus(center())
                .times(1 / unitsPerPoint())
                .plus(screenSize().times(0.5f));
    }

    void beginFrame(Viewport newViewport, float seconds) {
        viewport = newViewport;
        frameSeconds = seconds;
        changed();
    }

    boolean isPixelExact() {
        return artPixelsPerUnit > 0;
    }

    float unitsPerPoint() {
        return viewport.pixelsPerPoint() / pixelsPerUnit();
    }

    /** Returns black or white, whichever stands out from the background. */
    Color ink() {
        float brightness = 0.2f * background.red() + 0.7f * background.green() + 0.1f * background.blue();
        return brightness > 0.5f ? Colors.BLACK : Colors.WHITE;
    }

    /** Appends the transform from the world to pixels. */
    void project(Affine toPixels) {
        float scale = pixelsPerUnit();
        float x = viewport.width() / 2f - scale * centerX();
        float y = viewport.height() / 2f - scale * centerY();
        toPixels.translate(isPixelExact() ? Math.round(x) : x, isPixelExact() ? Math.round(y) : y)
                .scale(scale, scale);
    }

    /** Covers the parts of the window that lie outside the view. */
    void drawBars(Canvas canvas) {
        if (aspect > 0) {
            float windowWidth = viewport.width();
            float windowHeight = viewport.height();
            float side = Math.round((windowWidth - widthInPixels()) / 2);
            float top = Math.round((windowHeight - heightInPixels()) / 2);
            canvas.beginPass().push().useScreen().scale(1 / viewport.pixelsPerPoint());
            for (int end = 0; end <= 1; end++) {
                canvas.fillBox(Colors.BLACK, end * windowWidth, windowHeight / 2, 2 * side, windowHeight);
                canvas.fillBox(Colors.BLACK, windowWidth / 2, end * windowHeight, windowWidth, 2 * top);
            }
            canvas.pop();
        }
    }

    private float centerX() {
        return confine(center.x(), least.x(), most.x(), width() / 2);
    }

    private float centerY() {
        return confine(center.y(), least.y(), most.y(), height() / 2);
    }

    private float widthInPixels() {
        return aspect > 0 ? heightInPixels() * aspect : viewport.width();
    }

    private float heightInPixels() {
        return aspect > 0 ? Math.min(viewport.height(), viewport.width() / aspect) : viewport.height();
    }

    private float pixelsPerUnit() {
        float scale = heightInPixels() / height;
        return isPixelExact() ? Math.max(1, Math.round(scale / artPixelsPerUnit)) * artPixelsPerUnit : scale;
    }

    private Camera2D changed() {
        onChange.run();
        return this;
    }

    private static float confine(float value, float from, float to, float margin) {
        return to - from < 2 * margin ? (from + to) / 2 : Maths.clamp(value, from + margin, to - margin);
    }
}
