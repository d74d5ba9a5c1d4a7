package dev.madang.desktop;

import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.draw.DrawList;
import dev.madang.desktop.internal.draw.StateStack;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.image.Region;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * Puts a canvas's state and its camera together, and starts each thing in the draw list with them. What it works out is
 * kept until one of them changes, so a run of sprites pays for it once.
 */
final class CanvasWriter {
    final DrawList list = new DrawList();
    /** Whether emoji take the text's colour, as they must in an outline. */
    boolean silhouettes;

    private final Camera2D camera;
    private final StateStack stack = new StateStack();
    private final Affine toPixels = new Affine();
    private boolean stale = true;

    /** The image that the list is taking sprites of, with the state as it is. */
    private @Nullable Image openImage;

    /** The sprite whose region the list is repeating. */
    private @Nullable Sprite openSprite;

    private boolean snapped;
    private Color lastColor = Colors.WHITE;
    private int lastRgba = -1;

    CanvasWriter(Camera2D camera) {
        this.camera = camera;
        camera.onChange = this::change;
    }

    /** Returns the states, for a change to be made at once. */
    StateStack change() {
        stale = true;
        endSprites();
        return stack;
    }

    StateStack.Level state() {
        return stack.top();
    }

    Affine toPixels() {
        if (stale) {
            refresh();
        }
        return toPixels;
    }

    Affine beginShape(Color color) {
        endSprites();
        return list.beginShape(state(), rgba(color)).set(toPixels());
    }

    Affine addText(Color color, String line, Align align) {
        endSprites();
        StateStack.Level state = state();
        return list.addText(
                        state,
                        rgba(color),
                        state.typeface != null ? state.typeface : Font.DEFAULT.typeface,
                        line,
                        align.share,
                        silhouettes)
                .set(toPixels());
    }

    @SuppressWarnings("ReferenceEquality")
    void addSprite(Color tint, Sprite sprite, float left, float bottom, float width, float height) {
        if (sprite != openSprite) {
            Image image = sprite.loaded();
            if (!sprite.liesIn(image)) {
                return;
            }
            beginSprites(image);
            list.quads.setRegion(sprite.packedPlace(), sprite.packedSize(image));
            openSprite = sprite;
        }
        list.quads.add(toPixels, left, bottom, width, height, rgba(tint), snapped);
    }

    /** Adds a region that fills the unit square of a transform to pixels, which must turn as the canvas does. */
    void addRegion(Color tint, Region region, Affine square) {
        beginSprites(region.image());
        list.quads.setRegion(region.x() << 16 | region.y(), region.width() << 16 | region.height());
        openSprite = null;
        list.quads.add(square, 0, 0, 1, 1, rgba(tint), false);
    }

    private void beginSprites(Image image) {
        if (image != openImage) {
            boolean turned = !toPixels().keepsAxes();
            list.beginSprites(state(), image, camera.isPixelExact(), turned);
            snapped = camera.isPixelExact() && !turned;
            openImage = image;
        }
    }

    private void endSprites() {
        openImage = null;
        openSprite = null;
    }

    private void refresh() {
        toPixels.reset();
        if (state().onScreen) {
            toPixels.scale(camera.viewport.pixelsPerPoint(), camera.viewport.pixelsPerPoint());
        } else {
            camera.project(toPixels);
        }
        toPixels.times(state().transform);
        stale = false;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the channels would take as long as packing them.
    private int rgba(Color color) {
        if (color != lastColor) {
            lastColor = color;
            lastRgba = channel(color.red()) << 24
                    | channel(color.green()) << 16
                    | channel(color.blue()) << 8
                    | channel(color.alpha());
        }
        return lastRgba;
    }

    private static int channel(float value) {
        return Math.round(255 * Maths.clamp(value, 0, 1));
    }
}
