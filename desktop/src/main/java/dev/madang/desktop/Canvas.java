package dev.madang.desktop;

import dev.madang.desktop.draw.Affine;
import dev.madang.desktop.draw.DrawList;
import dev.madang.desktop.draw.Fills;
import dev.madang.desktop.draw.Outline;
import dev.madang.desktop.draw.Strokes;
import dev.madang.desktop.draw.TransformStack;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.List;

/**
 * Draws anti-aliased shapes and text, each over the ones before. +X is right, +Y is up, and angles are degrees
 * counter-clockwise. Lengths are world units, or points after {@link #useScreen}, and go through the current transform.
 * A shape that is given no place is centred on the origin. A stroke straddles its outline, and {@code line} is its
 * width. Main thread only, and only in the method that was handed the canvas.
 */
public final class Canvas {
    private static final int STAR_TIPS = 5;
    private static final float POINT_RADIUS = 2;

    final DrawList list = new DrawList();
    private final Camera2D camera;
    private final TransformStack stack = new TransformStack();
    private final Outline outline = new Outline();
    private final Fills fills = new Fills(list);
    private final Strokes strokes = new Strokes(list, fills);

    Canvas(Camera2D camera) {
        this.camera = camera;
    }

    /** Saves the transform, for a {@link #pop} that must follow before your method returns. */
    public Canvas push() {
        stack.push();
        return this;
    }

    /** Goes back to the transform of the matching {@link #push}. */
    public void pop() {
        stack.pop();
    }

    public Canvas translate(float x, float y) {
        stack.top().translate(x, y);
        return this;
    }

    public Canvas translate(Vec2 offset) {
        return translate(offset.x(), offset.y());
    }

    public Canvas rotate(float degrees) {
        stack.top().rotate(degrees);
        return this;
    }

    public Canvas scale(float factor) {
        return scale(factor, factor);
    }

    /** Stretches each axis by itself, which makes circles into ellipses. A negative factor mirrors. */
    public Canvas scale(float x, float y) {
        stack.top().scale(x, y);
        return this;
    }

    /**
     * Replaces the transform with one that ignores the camera: points from the window's bottom left, up to {@link
     * Camera2D#screenSize}. A {@link #pop} undoes it.
     */
    public Canvas useScreen() {
        stack.useScreen();
        return this;
    }

    /** Draws a dot that is 4 points across, whatever the zoom and the scale. */
    public void point(Color color, float x, float y) {
        Affine toPixels = begin(color);
        float pixelX = toPixels.x(x, y);
        float pixelY = toPixels.y(x, y);
        toPixels.reset();
        fills.disc(pixelX, pixelY, POINT_RADIUS * camera.viewport.pixelsPerPoint());
    }

    /** Draws a line with round ends. */
    public void line(Color color, float line, float fromX, float fromY, float toX, float toY) {
        begin(color);
        strokes.path(outline.clear().add(fromX, fromY).add(toX, toY), line);
    }

    /** Draws one line through several places, with round ends and joins. */
    public void path(Color color, float line, List<Vec2> places) {
        begin(color);
        strokes.path(outline.through(places), line);
    }

    public void fillBox(Color color, float width, float height) {
        fillBox(color, 0, 0, width, height);
    }

    /** Fills a box whose centre is at (x, y). */
    public void fillBox(Color color, float x, float y, float width, float height) {
        begin(color);
        fills.polygon(outline.box(x, y, width, height));
    }

    public void strokeBox(Color color, float line, float width, float height) {
        strokeBox(color, line, 0, 0, width, height);
    }

    /** Outlines a box whose centre is at (x, y). */
    public void strokeBox(Color color, float line, float x, float y, float width, float height) {
        begin(color);
        strokes.loop(outline.box(x, y, width, height), line);
    }

    public void fillCircle(Color color, float radius) {
        fillCircle(color, 0, 0, radius);
    }

    public void fillCircle(Color color, float x, float y, float radius) {
        begin(color);
        fills.disc(x, y, radius);
    }

    public void strokeCircle(Color color, float line, float radius) {
        strokeCircle(color, line, 0, 0, radius);
    }

    public void strokeCircle(Color color, float line, float x, float y, float radius) {
        begin(color);
        fills.ring(x, y, radius - line / 2, radius + line / 2);
    }

    public void fillTriangle(Color color, float ax, float ay, float bx, float by, float cx, float cy) {
        begin(color);
        fills.polygon(outline.clear().add(ax, ay).add(bx, by).add(cx, cy));
    }

    public void strokeTriangle(Color color, float line, float ax, float ay, float bx, float by, float cx, float cy) {
        begin(color);
        strokes.loop(outline.clear().add(ax, ay).add(bx, by).add(cx, cy), line);
    }

    /** Fills a polygon. It may be concave and run either way round; if it crosses itself, the fill is arbitrary. */
    public void fillPolygon(Color color, List<Vec2> corners) {
        begin(color);
        fills.polygon(outline.through(corners));
    }

    public void strokePolygon(Color color, float line, List<Vec2> corners) {
        begin(color);
        strokes.loop(outline.through(corners), line);
    }

    /** Fills a star with five tips, one of them up. */
    public void fillStar(Color color, float outerRadius, float innerRadius) {
        fillStar(color, outerRadius, innerRadius, STAR_TIPS);
    }

    public void fillStar(Color color, float outerRadius, float innerRadius, int tips) {
        begin(color);
        fills.fan(outline.star(tips, outerRadius, innerRadius), 0, 0);
    }

    /** Outlines a star with five tips, one of them up. */
    public void strokeStar(Color color, float line, float outerRadius, float innerRadius) {
        strokeStar(color, line, outerRadius, innerRadius, STAR_TIPS);
    }

    public void strokeStar(Color color, float line, float outerRadius, float innerRadius, int tips) {
        begin(color);
        strokes.loop(outline.star(tips, outerRadius, innerRadius), line);
    }

    /**
     * Writes one line in the system's sans-serif font.
     *
     * @param y the level of the middle of its capital letters
     * @param size the font's size; capitals are about 0.7 times as high
     */
    public void text(Color color, String text, float x, float y, float size, Align align) {
        if (!text.isEmpty() && size > 0) {
            begin(color).translate(x, y).scale(size, size);
            list.label(text, align.share);
        }
    }

    /** Goes back to plain world space, and fails with the name of {@code drawer} if that left a push unmatched. */
    void resetAfter(String drawer) {
        stack.resetAfter(drawer);
    }

    private Affine begin(Color color) {
        Affine toPixels = list.beginShape(color);
        if (stack.isOnScreen()) {
            toPixels.scale(camera.viewport.pixelsPerPoint(), camera.viewport.pixelsPerPoint());
        } else {
            camera.project(toPixels);
        }
        return toPixels.times(stack.top());
    }
}
