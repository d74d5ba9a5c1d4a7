package dev.madang.desktop.internal.draw;

import dev.madang.desktop.Align;
import dev.madang.desktop.internal.Alignments;
import dev.madang.desktop.internal.image.Raster;
import dev.madang.desktop.internal.image.Region;
import dev.madang.desktop.internal.image.Rgba;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.desktop.internal.text.Typeface;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import org.jspecify.annotations.Nullable;

/**
 * Puts a canvas's state and its camera together, and starts each thing in the draw list with them. What it works out is
 * kept until one of them changes, so a run of sprites pays for it once.
 */
public final class CanvasWriter {
    public final DrawList list = new DrawList();
    /** Whether emoji take the text's colour, as they must in an outline. */
    public boolean silhouettes;

    public final CameraState camera;
    /** The frame's canvas shares it with those that draw into textures. */
    public final TextureQueue textures;

    private final StateStack stack = new StateStack();
    private final Affine toPixels = new Affine();
    private boolean stale = true;

    /** The image that the list is taking sprites of, with the state as it is. */
    private @Nullable Raster openImage;

    /** The sprite whose region the list is repeating. */
    private @Nullable SpriteRegion openSprite;

    private boolean snapped;
    private Color lastColor = Colors.WHITE;
    private int lastRgba = -1;

    public CanvasWriter(CameraState camera) {
        this(camera, new TextureQueue());
    }

    CanvasWriter(CameraState camera, TextureQueue textures) {
        this.textures = textures;
        this.camera = camera;
        camera.onChange = this::change;
    }

    /** Returns the states, for a change to be made at once. */
    public StateStack change() {
        stale = true;
        endSprites();
        return stack;
    }

    /** Puts what follows over all that came before, whatever its order. */
    public void beginPass() {
        change();
        list.beginPass();
    }

    /** Goes back to plain world space, and fails with the name of {@code drawer} if that left a push unmatched. */
    public void resetAfter(String drawer) {
        change().resetAfter(drawer);
    }

    StateStack.Level state() {
        return stack.top();
    }

    public Affine toPixels() {
        if (stale) {
            refresh();
        }
        return toPixels;
    }

    public Affine beginShape(Color color) {
        endSprites();
        return list.beginShape(state(), rgba(color)).set(toPixels());
    }

    public Affine addText(Color color, String line, Align align) {
        endSprites();
        StateStack.Level state = state();
        return list.addText(
                        state,
                        rgba(color),
                        state.typeface != null ? state.typeface : Typeface.DEFAULT,
                        line,
                        Alignments.share(align),
                        silhouettes)
                .set(toPixels());
    }

    /** Covers all that came before, and returns the covering's transform to pixels, which starts as the canvas's. */
    public Affine cover(Covering covering) {
        endSprites();
        return list.addCovering(state(), covering).set(toPixels());
    }

    public void addSprite(Color tint, SpriteRegion sprite, float left, float bottom, float width, float height) {
        if (open(sprite)) {
            list.quads.add(toPixels, left, bottom, width, height, rgba(tint), snapped);
        }
    }

    /** Adds a sprite that is turned about its centre, at (x, y). */
    public void addTurnedSprite(
            Color tint, SpriteRegion sprite, float x, float y, float width, float height, float degrees) {
        if (open(sprite)) {
            list.noteEdges();
            list.quads.addTurned(toPixels, x, y, width, height, degrees, Rgba.of(tint));
        }
    }

    /** Adds a region that fills the unit square of a transform to pixels, which must turn as the canvas does. */
    public void addRegion(Color tint, Region region, Affine square) {
        addRegion(tint, region.image(), region.x() << 16 | region.y(), region.width() << 16 | region.height(), square);
    }

    void addRegion(Color tint, Raster image, int packedPlace, int packedSize, Affine square) {
        beginSprites(image);
        list.quads.setRegion(packedPlace, packedSize);
        openSprite = null;
        list.quads.add(square, 0, 0, 1, 1, rgba(tint), false);
    }

    /** Has the list take a sprite's region, or returns false if a reload has cut that off. */
    @SuppressWarnings("ReferenceEquality")
    private boolean open(SpriteRegion sprite) {
        if (sprite != openSprite) {
            Raster image = sprite.loaded();
            if (!sprite.liesIn(image)) {
                return false;
            }
            beginSprites(image);
            list.quads.setRegion(sprite.packedPlace(), sprite.packedSize(image));
            openSprite = sprite;
        }
        return true;
    }

    private void beginSprites(Raster image) {
        if (image != openImage) {
            boolean turned = !toPixels().keepsAxes();
            list.beginSprites(state(), image, camera.isPixelExact() || image.pixelated, turned);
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
            lastRgba = Rgba.of(color);
        }
        return lastRgba;
    }
}
