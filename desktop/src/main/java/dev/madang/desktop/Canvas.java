package dev.madang.desktop;

import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.draw.Fills;
import dev.madang.desktop.internal.draw.Outline;
import dev.madang.desktop.internal.draw.StateStack;
import dev.madang.desktop.internal.draw.Strokes;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.List;

/**
 * Draws anti-aliased shapes, sprites and text, each over the ones before. +X is right, +Y is up, and angles are degrees
 * counter-clockwise. Lengths are world units, or points after {@link #useScreen}, and go through the current transform.
 * A shape that is given no place is centred on the origin. A stroke straddles its outline, and {@code line} is its
 * width. Main thread only, and only in the method that was handed the canvas.
 */
public final class Canvas {
    private static final int STAR_TIPS = 5;
    private static final float POINT_RADIUS = 2;

    final CanvasWriter pen;
    final Camera2D camera;
    private final Outline outline = new Outline();
    private final Fills fills;
    private final Strokes strokes;

    Canvas(Camera2D camera) {
        this.camera = camera;
        pen = new CanvasWriter(camera);
        fills = new Fills(pen.list.triangles);
        strokes = new Strokes(pen.list.triangles, fills);
    }

    /** Returns the window's size in points. A point is one pixel on an ordinary monitor, and more on a dense one. */
    public Vec2 screenSize() {
        return camera.screenSize();
    }

    /** Saves the transform, the order, the clip and the font, for a {@link #pop} that must follow before your method returns. */
    public Canvas push() {
        pen.change().push();
        return this;
    }

    /** Goes back to what the matching {@link #push} saved. */
    public void pop() {
        pen.change().pop();
    }

    public Canvas translate(float x, float y) {
        pen.change().top().transform.translate(x, y);
        return this;
    }

    public Canvas translate(Vec2 offset) {
        return translate(offset.x(), offset.y());
    }

    public Canvas rotate(float degrees) {
        pen.change().top().transform.rotate(degrees);
        return this;
    }

    public Canvas scale(float factor) {
        return scale(factor, factor);
    }

    /** Stretches each axis by itself, which makes circles into ellipses. A negative factor mirrors. */
    public Canvas scale(float x, float y) {
        pen.change().top().transform.scale(x, y);
        return this;
    }

    /**
     * Replaces the transform with one that ignores the camera: points from the window's bottom left, up to {@link
     * #screenSize}. A {@link #pop} undoes it.
     */
    public Canvas useScreen() {
        StateStack.Level state = pen.change().top();
        state.transform.reset();
        state.onScreen = true;
        return this;
    }

    /** Replaces the transform with the camera's alone, as for a marker in a HUD. A {@link #pop} undoes it. */
    public Canvas useWorld() {
        StateStack.Level state = pen.change().top();
        state.transform.reset();
        state.onScreen = false;
        return this;
    }

    /**
     * Puts what follows over all of a lower order and under all of a higher one, whenever those are drawn; at first 0.
     * For a top-down game, give each actor the order {@code -y}.
     */
    public Canvas setOrder(float order) {
        // Adding zero turns a negative zero, which would sort lower, into a plain one.
        pen.change().top().order = order + 0f;
        return this;
    }

    /** Confines what follows to a box whose centre is at (x, y), or to its upright bounds if the canvas is turned. */
    public Canvas clip(float x, float y, float width, float height) {
        Affine toPixels = pen.toPixels();
        StateStack.Level state = pen.change().top();
        state.clip = state.clip.within(toPixels, x, y, width, height);
        return this;
    }

    /** Sets the font of the text that follows; at first {@link Font#DEFAULT}. */
    public Canvas setFont(Font font) {
        pen.change().top().typeface = font.typeface;
        return this;
    }

    /** Draws a sprite whose centre is at (x, y). A negative width or height flips it. */
    public void sprite(Sprite sprite, float x, float y, float width, float height) {
        sprite(Colors.WHITE, sprite, x, y, width, height);
    }

    /** Draws a sprite with its colours and its alpha multiplied by a tint. */
    public void sprite(Color tint, Sprite sprite, float x, float y, float width, float height) {
        pen.addSprite(tint, sprite, x - width / 2, y - height / 2, width, height);
    }

    /** Draws a dot that is 4 points across, whatever the zoom and the scale. */
    public void point(Color color, float x, float y) {
        Affine toPixels = pen.beginShape(color);
        float pixelX = toPixels.x(x, y);
        float pixelY = toPixels.y(x, y);
        toPixels.reset();
        fills.disc(pixelX, pixelY, POINT_RADIUS * camera.viewport.pixelsPerPoint());
    }

    /** Draws a line with round ends. */
    public void line(Color color, float line, float fromX, float fromY, float toX, float toY) {
        pen.beginShape(color);
        strokes.path(outline.clear().add(fromX, fromY).add(toX, toY), line);
    }

    /** Draws one line through several places, with round ends and joins. */
    public void path(Color color, float line, List<Vec2> places) {
        pen.beginShape(color);
        strokes.path(outline.through(places), line);
    }

    public void fillBox(Color color, float width, float height) {
        fillBox(color, 0, 0, width, height);
    }

    /** Fills a box whose centre is at (x, y). */
    public void fillBox(Color color, float x, float y, float width, float height) {
        pen.beginShape(color);
        fills.polygon(outline.box(x, y, width, height));
    }

    public void strokeBox(Color color, float line, float width, float height) {
        strokeBox(color, line, 0, 0, width, height);
    }

    /** Outlines a box whose centre is at (x, y). */
    public void strokeBox(Color color, float line, float x, float y, float width, float height) {
        pen.beginShape(color);
        strokes.loop(outline.box(x, y, width, height), line);
    }

    public void fillCircle(Color color, float radius) {
        fillCircle(color, 0, 0, radius);
    }

    public void fillCircle(Color color, float x, float y, float radius) {
        pen.beginShape(color);
        fills.disc(x, y, radius);
    }

    public void strokeCircle(Color color, float line, float radius) {
        strokeCircle(color, line, 0, 0, radius);
    }

    public void strokeCircle(Color color, float line, float x, float y, float radius) {
        pen.beginShape(color);
        fills.ring(x, y, radius - line / 2, radius + line / 2);
    }

    public void fillTriangle(Color color, float ax, float ay, float bx, float by, float cx, float cy) {
        pen.beginShape(color);
        fills.polygon(outline.clear().add(ax, ay).add(bx, by).add(cx, cy));
    }

    public void strokeTriangle(Color color, float line, float ax, float ay, float bx, float by, float cx, float cy) {
        pen.beginShape(color);
        strokes.loop(outline.clear().add(ax, ay).add(bx, by).add(cx, cy), line);
    }

    /** Fills a polygon. It may be concave and run either way round; if it crosses itself, the fill is arbitrary. */
    public void fillPolygon(Color color, List<Vec2> corners) {
        pen.beginShape(color);
        fills.polygon(outline.through(corners));
    }

    public void strokePolygon(Color color, float line, List<Vec2> corners) {
        pen.beginShape(color);
        strokes.loop(outline.through(corners), line);
    }

    /** Fills a star with five tips, one of them up. */
    public void fillStar(Color color, float outerRadius, float innerRadius) {
        fillStar(color, outerRadius, innerRadius, STAR_TIPS);
    }

    public void fillStar(Color color, float outerRadius, float innerRadius, int tips) {
        pen.beginShape(color);
        fills.fan(outline.star(tips, outerRadius, innerRadius), 0, 0);
    }

    /** Outlines a star with five tips, one of them up. */
    public void strokeStar(Color color, float line, float outerRadius, float innerRadius) {
        strokeStar(color, line, outerRadius, innerRadius, STAR_TIPS);
    }

    public void strokeStar(Color color, float line, float outerRadius, float innerRadius, int tips) {
        pen.beginShape(color);
        strokes.loop(outline.star(tips, outerRadius, innerRadius), line);
    }

    /**
     * Writes text in the current font. Each line break starts a line below; {@link Font#wrap} adds them.
     *
     * @param y the level of the middle of the first line's capital letters
     * @param size the font's size; capitals are about 0.7 times as high
     */
    public void text(Color color, String text, float x, float y, float size, Align align) {
        if (Paragraph.hasBreak(text)) {
            List<String> lines = Font.lines(text);
            for (int i = 0; i < lines.size(); i++) {
                text(color, lines.get(i), x, y - i * Font.LINE_HEIGHT * size, size, align);
            }
        } else if (!text.isEmpty() && size > 0) {
            pen.addText(color, text, align).translate(x, y).scale(size, size);
        }
    }

    /** Puts what follows over all that came before, whatever its order. */
    Canvas beginPass() {
        pen.change();
        pen.list.beginPass();
        return this;
    }

    /** Goes back to plain world space, and fails with the name of {@code drawer} if that left a push unmatched. */
    void resetAfter(String drawer) {
        pen.change().resetAfter(drawer);
    }
}
