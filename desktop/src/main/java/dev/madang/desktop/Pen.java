package dev.madang.desktop;

import dev.madang.assets.Asset;
import dev.madang.desktop.draw.Affine;
import dev.madang.desktop.draw.DrawList;
import dev.madang.desktop.draw.StateStack;
import dev.madang.desktop.image.Image;
import dev.madang.desktop.image.Region;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * Puts a canvas's state and its camera together, and starts each thing in the draw list with them. What it works out is
 * kept until one of them changes, so a run of sprites pays for it once.
 */
final class Pen {
    final DrawList list = new DrawList();

    private final Camera2D camera;
    private final StateStack stack = new StateStack();
    private final Affine toPixels = new Affine();
    private boolean stale = true;
    private int cameraChanges;
    /** The image that the list is taking sprites of, with the state as it is. */
    private @Nullable Image openImage;

    /** Where that image came from, unless it is a map's. */
    private @Nullable Asset<Image> openAsset;

    private boolean snapped;
    private Color lastColor = Colors.WHITE;
    private int lastRgba = -1;

    Pen(Camera2D camera) {
        this.camera = camera;
    }

    /** Returns the states, for a change to be made at once. */
    StateStack change() {
        stale = true;
        openImage = null;
        return stack;
    }

    StateStack.Level state() {
        return stack.top();
    }

    Affine toPixels() {
        if (stale || cameraChanges != camera.changes) {
            refresh();
        }
        return toPixels;
    }

    Affine beginShape(Color color) {
        openImage = null;
        return list.beginShape(state(), rgba(color)).set(toPixels());
    }

    Affine addText(Color color, String line, Align align) {
        openImage = null;
        StateStack.Level state = state();
        return list.addText(
                        state,
                        rgba(color),
                        state.typeface != null ? state.typeface : Font.DEFAULT.typeface,
                        line,
                        align.share)
                .set(toPixels());
    }

    void addSprite(Color tint, Sprite sprite, float left, float bottom, float width, float height) {
        Image image = openImage;
        if (image == null || sprite.image != openAsset || cameraChanges != camera.changes) {
            toPixels();
            image = sprite.image.get();
            beginSprites(image);
            openAsset = sprite.image;
        }
        list.quads.add(
                toPixels,
                left,
                bottom,
                width,
                height,
                sprite.packedPlace(),
                sprite.packedSize(image),
                rgba(tint),
                snapped);
    }

    /** Adds a region that fills the unit square of a transform to pixels, which must turn as the canvas does. */
    void addRegion(Color tint, Region region, Affine square) {
        toPixels();
        if (region.image() != openImage) {
            beginSprites(region.image());
            openAsset = null;
        }
        int place = region.x() << 16 | region.y();
        list.quads.add(square, 0, 0, 1, 1, place, region.width() << 16 | region.height(), rgba(tint), false);
    }

    private void beginSprites(Image image) {
        boolean turned = !toPixels.keepsAxes();
        list.beginSprites(state(), image, camera.isPixelExact(), turned);
        snapped = camera.isPixelExact() && !turned;
        openImage = image;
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
        cameraChanges = camera.changes;
        openImage = null;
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
