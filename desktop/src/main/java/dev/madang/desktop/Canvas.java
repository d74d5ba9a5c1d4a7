package dev.madang.desktop;

import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.graphics.NineSlice;
import dev.madang.desktop.graphics.Shader2D;
import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.draw.CanvasBridge;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.draw.Fills;
import dev.madang.desktop.internal.draw.NineSlicer;
import dev.madang.desktop.internal.draw.Outline;
import dev.madang.desktop.internal.draw.ShaderBridge;
import dev.madang.desktop.internal.draw.StateStack;
import dev.madang.desktop.internal.draw.Strokes;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.desktop.internal.image.Trim;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws anti-aliased shapes, sprites and text, each over the ones before. +X is right, +Y is up, and angles are degrees
 * counter-clockwise. Lengths are world units, or points after {@link #useScreen}, and go through the current transform.
 * A shape that is given no place is centred on the origin. A stroke straddles its outline, and {@code lineWidth} is its
 * width. Main thread only, and only in the method that was handed the canvas.
 *
 * <pre>{@code
 * canvas.fillCircle(Colors.TEAL, 0.8f);
 * canvas.push().rotate(30);
 * canvas.line(Colors.WHITE, 0.05f, 0, 0, 0.7f, 0);
 * canvas.pop();
 * canvas.useScreen().text(Colors.BLACK, "Score: 3", 16, 24, 20, Align.LEFT);
 * }</pre>
 */
public final class Canvas {
    private static final int STAR_TIPS = 5;
    private static final float POINT_RADIUS = 2;

    final CanvasWriter writer;

    private final Outline outline = new Outline();
    private final Fills fills;
    private final Strokes strokes;
    private final NineSlicer slicer;

    Canvas(CanvasWriter writer) {
        this.writer = writer;
        fills = new Fills(writer.list.triangles);
        strokes = new Strokes(writer.list.triangles, fills);
        slicer = new NineSlicer(writer);
    }

    /** Returns the window's size in points. A point is one pixel on an ordinary monitor, and more on a dense one. */
    public Vec2 screenSize() {
        return writer.camera.screenSize();
    }

    /** Saves the transform, the order, the clip, the font, the blend mode and the shader, for a {@link #pop} that must follow before your method returns. */
    public Canvas push() {
        writer.change().push();
        return this;
    }

    /** Goes back to what the matching {@link #push} saved. */
    public void pop() {
        writer.change().pop();
    }

    /** Moves the origin to (x, y) of the current space, for what follows. */
    public Canvas translate(float x, float y) {
        writer.change().top().transform.translate(x, y);
        return this;
    }

    /** Moves the origin to a place in the current space, for what follows. */
    public Canvas translate(Vec2 offset) {
        return translate(offset.x(), offset.y());
    }

    /** Turns what follows about the origin, counter-clockwise. */
    public Canvas rotate(float degrees) {
        writer.change().top().transform.rotate(degrees);
        return this;
    }

    /** Enlarges what follows about the origin, line widths and text included. */
    public Canvas scale(float factor) {
        return scale(factor, factor);
    }

    /** Stretches each axis by itself, which makes circles into ellipses. A negative factor mirrors. */
    public Canvas scale(float x, float y) {
        writer.change().top().transform.scale(x, y);
        return this;
    }

    /**
     * Replaces the transform with one that ignores the camera: points from the window's bottom left, up to {@link
     * #screenSize}. A {@link #pop} undoes it.
     */
    public Canvas useScreen() {
        StateStack.Level state = writer.change().top();
        state.transform.reset();
        state.onScreen = true;
        return this;
    }

    /** Replaces the transform with the camera's alone, as for a marker in a HUD. A {@link #pop} undoes it. */
    public Canvas useWorld() {
        StateStack.Level state = writer.change().top();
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
        writer.change().top().order = order + 0f;
        return this;
    }

    /** Confines what follows to a box whose centre is at (x, y), or to its upright bounds if the canvas is turned. */
    public Canvas clip(float x, float y, float width, float height) {
        Affine toPixels = writer.toPixels();
        StateStack.Level state = writer.change().top();
        state.clip = state.clip.within(toPixels, x, y, width, height);
        return this;
    }

    /** Sets the font of the text that follows; at first {@link Font#DEFAULT}. */
    public Canvas setFont(Font font) {
        writer.change().top().typeface = font.typeface;
        return this;
    }

    /** Sets how the shapes, sprites and text that follow mix with what lies beneath; at first {@link Blend#NORMAL}. */
    public Canvas setBlend(Blend blend) {
        writer.change().top().blend = blend;
        return this;
    }

    /** Draws the sprites that follow through a shader, before their tint; null, as at first, for none. Shapes and text ignore it. */
    public Canvas setShader(@Nullable Shader2D shader) {
        writer.change().top().shading = shader == null ? null : ShaderBridge.INSTANCE.shadingOf(shader);
        return this;
    }

    /** Replaces all that has been drawn so far, whatever its order, with what a shader makes of it. A clip confines that. */
    public void applyShader(Shader2D shader) {
        writer.cover(ShaderBridge.INSTANCE.shadingOf(shader));
    }

    /** Draws a sprite whose centre is at (x, y). A negative width or height flips it. */
    public void sprite(Sprite sprite, float x, float y, float width, float height) {
        sprite(Colors.WHITE, sprite, x, y, width, height);
    }

    /** Draws a sprite with its colours and its alpha multiplied by a tint. */
    public void sprite(Color tint, Sprite sprite, float x, float y, float width, float height) {
        sprite(tint, sprite, x, y, width, height, 0);
    }

    /** Draws a tinted sprite that is turned counter-clockwise about its centre. It costs less than turning the canvas. */
    public void sprite(Color tint, Sprite sprite, float x, float y, float width, float height, float degrees) {
        if (sprite.trim == null) {
            addSprite(tint, sprite.region, x, y, width, height, degrees);
            return;
        }
        Trim trim = sprite.trim;
        SpriteRegion region = sprite.region;
        float pixelWidth = width / trim.wholeWidth();
        float pixelHeight = height / trim.wholeHeight();
        Vec2 shift = new Vec2(
                        (trim.left() + region.width() / 2f) * pixelWidth - width / 2,
                        height / 2 - (trim.top() + region.height() / 2f) * pixelHeight)
                .rotated(degrees);
        addSprite(
                tint,
                region,
                x + shift.x(),
                y + shift.y(),
                region.width() * pixelWidth,
                region.height() * pixelHeight,
                degrees);
    }

    private void addSprite(
            Color tint, SpriteRegion region, float x, float y, float width, float height, float degrees) {
        if (degrees == 0) {
            writer.addSprite(tint, region, x - width / 2, y - height / 2, width, height);
        } else {
            writer.addTurnedSprite(tint, region, x, y, width, height, degrees);
        }
    }

    /** Fills a box whose centre is at (x, y) with a nine-slice. In a box too small for its borders, those shrink. */
    public void nineSlice(NineSlice slice, float x, float y, float width, float height) {
        nineSlice(Colors.WHITE, slice, x, y, width, height);
    }

    /** Draws a nine-slice with its colours and its alpha multiplied by a tint. */
    public void nineSlice(Color tint, NineSlice slice, float x, float y, float width, float height) {
        slice.sprite().requireUntrimmed();
        slicer.draw(tint, slice, slice.sprite().region, x, y, width, height);
    }

    /** Draws a dot that is 4 points across, whatever the zoom and the scale. */
    public void point(Color color, float x, float y) {
        Affine toPixels = writer.beginShape(color);
        float pixelX = toPixels.x(x, y);
        float pixelY = toPixels.y(x, y);
        toPixels.reset();
        fills.disc(pixelX, pixelY, POINT_RADIUS * writer.camera.viewport.pixelsPerPoint());
    }

    /** Draws a line with round ends. */
    public void line(Color color, float lineWidth, float fromX, float fromY, float toX, float toY) {
        writer.beginShape(color);
        strokes.path(outline.clear().add(fromX, fromY).add(toX, toY), lineWidth);
    }

    /** Draws one line through several places, with round ends and joins. */
    public void path(Color color, float lineWidth, List<Vec2> places) {
        writer.beginShape(color);
        strokes.path(outline.through(places), lineWidth);
    }

    /** Fills a box that is centred on the origin. */
    public void fillBox(Color color, float width, float height) {
        fillBox(color, 0, 0, width, height);
    }

    /** Fills a box whose centre is at (x, y). */
    public void fillBox(Color color, float x, float y, float width, float height) {
        writer.beginShape(color);
        fills.polygon(outline.box(x, y, width, height));
    }

    /** Outlines a box that is centred on the origin. */
    public void strokeBox(Color color, float lineWidth, float width, float height) {
        strokeBox(color, lineWidth, 0, 0, width, height);
    }

    /** Outlines a box whose centre is at (x, y). */
    public void strokeBox(Color color, float lineWidth, float x, float y, float width, float height) {
        writer.beginShape(color);
        strokes.loop(outline.box(x, y, width, height), lineWidth);
    }

    /** Fills a circle about the origin. */
    public void fillCircle(Color color, float radius) {
        fillCircle(color, 0, 0, radius);
    }

    /** Fills a circle about (x, y). */
    public void fillCircle(Color color, float x, float y, float radius) {
        writer.beginShape(color);
        fills.disc(x, y, radius);
    }

    /** Outlines a circle about the origin. The radius reaches the middle of the line. */
    public void strokeCircle(Color color, float lineWidth, float radius) {
        strokeCircle(color, lineWidth, 0, 0, radius);
    }

    /** Outlines a circle about (x, y). The radius reaches the middle of the line. */
    public void strokeCircle(Color color, float lineWidth, float x, float y, float radius) {
        writer.beginShape(color);
        fills.ring(x, y, radius - lineWidth / 2, radius + lineWidth / 2);
    }

    /** Fills the triangle of three corners, which may run either way round. */
    public void fillTriangle(Color color, float ax, float ay, float bx, float by, float cx, float cy) {
        writer.beginShape(color);
        fills.polygon(outline.clear().add(ax, ay).add(bx, by).add(cx, cy));
    }

    /** Outlines the triangle of three corners. */
    public void strokeTriangle(
            Color color, float lineWidth, float ax, float ay, float bx, float by, float cx, float cy) {
        writer.beginShape(color);
        strokes.loop(outline.clear().add(ax, ay).add(bx, by).add(cx, cy), lineWidth);
    }

    /** Fills a polygon. It may be concave and run either way round; if it crosses itself, the fill is arbitrary. */
    public void fillPolygon(Color color, List<Vec2> corners) {
        writer.beginShape(color);
        fills.polygon(outline.through(corners));
    }

    /** Outlines a polygon, and joins its last corner to its first. */
    public void strokePolygon(Color color, float lineWidth, List<Vec2> corners) {
        writer.beginShape(color);
        strokes.loop(outline.through(corners), lineWidth);
    }

    /** Fills a star with five tips, one of them up. */
    public void fillStar(Color color, float outerRadius, float innerRadius) {
        fillStar(color, outerRadius, innerRadius, STAR_TIPS);
    }

    /** Fills a star about the origin, with one tip up. The tips reach the outer radius, and the notches the inner. */
    public void fillStar(Color color, float outerRadius, float innerRadius, int tips) {
        writer.beginShape(color);
        fills.fan(outline.star(tips, outerRadius, innerRadius), 0, 0);
    }

    /** Outlines a star with five tips, one of them up. */
    public void strokeStar(Color color, float lineWidth, float outerRadius, float innerRadius) {
        strokeStar(color, lineWidth, outerRadius, innerRadius, STAR_TIPS);
    }

    /**
     * Outlines a star about the origin, with one tip up. The tips reach the outer radius, and the notches the inner.
     */
    public void strokeStar(Color color, float lineWidth, float outerRadius, float innerRadius, int tips) {
        writer.beginShape(color);
        strokes.loop(outline.star(tips, outerRadius, innerRadius), lineWidth);
    }

    /**
     * Writes text in the current font. Each line break starts a line below; {@link Font#wrap} adds them.
     *
     * @param y the level of the middle of the first line's capital letters
     * @param size the font's size; capitals are about 0.7 times as high
     */
    public void text(Color color, String text, float x, float y, float size, Align align) {
        if (Paragraph.hasBreak(text)) {
            List<String> lines = Paragraph.split(text);
            for (int i = 0; i < lines.size(); i++) {
                text(color, lines.get(i), x, y - i * Font.LINE_HEIGHT * size, size, align);
            }
        } else if (!text.isEmpty() && size > 0) {
            writer.addText(color, text, align).translate(x, y).scale(size, size);
        }
    }

    static final class Bridge implements CanvasBridge {
        @Override
        public CanvasWriter writerOf(Canvas canvas) {
            return canvas.writer;
        }

        @Override
        public Canvas canvas(CanvasWriter writer) {
            return new Canvas(writer);
        }

        @Override
        public SpriteRegion regionOf(Sprite sprite) {
            return sprite.region;
        }

        @Override
        public Sprite sprite(SpriteRegion region, @Nullable Trim trim) {
            return new Sprite(region, trim);
        }
    }
}
