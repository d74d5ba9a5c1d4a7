package dev.madang.desktop;

import dev.madang.desktop.draw.Affine;
import dev.madang.desktop.window.Viewport;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;

/**
 * Which part of the world fills the window, and what lies behind it. The view's width follows from the window's shape,
 * so nothing is ever stretched. A change applies to what is drawn after it. Main thread only.
 */
public final class Camera2D {
    private Vec2 center = Vec2.ZERO;
    private float height = 2;
    Color background = Colors.WHITE;
    float gridSpacing;
    Viewport viewport = new Viewport(WindowSettings.DEFAULT_WIDTH, WindowSettings.DEFAULT_HEIGHT, 1);

    Camera2D() {}

    public Vec2 center() {
        return center;
    }

    /** Sets the point of the world that is in the middle of the window; at first the origin. */
    public Camera2D setCenter(Vec2 center) {
        if (!Float.isFinite(center.x() + center.y())) {
            throw new IllegalArgumentException("The camera's centre must be finite, but is " + center);
        }
        this.center = center;
        return this;
    }

    /** Returns the view's width in world units. */
    public float width() {
        return height * viewport.width() / viewport.height();
    }

    /** Returns the view's height in world units. */
    public float height() {
        return height;
    }

    /** Sets how many world units the window is high; at first 2. */
    public Camera2D setHeight(float height) {
        if (!(height > 0 && Float.isFinite(height))) {
            throw new IllegalArgumentException("The camera's height must be finite and above 0, but is " + height);
        }
        this.height = height;
        return this;
    }

    /** Sets the colour behind everything; at first white. */
    public Camera2D setBackground(Color background) {
        this.background = background;
        return this;
    }

    /** Shows the axes and a grid behind everything, with lines this many world units apart; 0, as at first, for none. */
    public Camera2D setGrid(float spacing) {
        if (!(spacing >= 0 && Float.isFinite(spacing))) {
            throw new IllegalArgumentException("The grid's spacing must be finite and from 0, but is " + spacing);
        }
        gridSpacing = spacing;
        return this;
    }

    /** Returns the window's size in points. A point is one pixel on an ordinary monitor, and more on a dense one. */
    public Vec2 screenSize() {
        return new Vec2(viewport.width() / viewport.pixelsPerPoint(), viewport.height() / viewport.pixelsPerPoint());
    }

    /** Takes points from the window's bottom left to the world. */
    public Vec2 toWorld(Vec2 onScreen) {
        Vec2 size = screenSize();
        return onScreen.minus(size.times(0.5f)).times(height / size.y()).plus(center);
    }

    /** Takes a place in the world to points from the window's bottom left. */
    public Vec2 toScreen(Vec2 inWorld) {
        Vec2 size = screenSize();
        return inWorld.minus(center).times(size.y() / height).plus(size.times(0.5f));
    }

    /** Returns black or white, whichever stands out from the background. */
    Color ink() {
        float brightness = 0.2f * background.red() + 0.7f * background.green() + 0.1f * background.blue();
        return brightness > 0.5f ? Colors.BLACK : Colors.WHITE;
    }

    /** Appends the transform from the world to pixels. */
    void project(Affine toPixels) {
        float scale = viewport.height() / height;
        toPixels.translate(viewport.width() / 2f, viewport.height() / 2f)
                .scale(scale, scale)
                .translate(-center.x(), -center.y());
    }
}
