package dev.madang.desktop.internal.draw;

import dev.madang.desktop.internal.image.Raster;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.desktop.internal.text.Typeface;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that one frame draws, as batches. They are shown by pass, then by order, and then as they were drawn. */
public final class DrawList {
    public final TriangleList triangles = new TriangleList();
    public final QuadList quads = new QuadList();

    private final List<Batch> batches = new ArrayList<>();
    private int count;
    /** The last batch, while more can join it. */
    private @Nullable Batch open;

    private int pass;
    private boolean hasEdges;

    public void clear() {
        for (int i = 0; i < count; i++) {
            // Or a released image would stay in memory.
            Batch batch = batches.get(i);
            batch.image = null;
            batch.shading = null;
            batch.covering = null;
        }
        triangles.clear();
        quads.clear();
        count = pass = 0;
        open = null;
        hasEdges = false;
    }

    /** Puts what follows over all that came before, whatever its order. */
    public void beginPass() {
        close();
        pass++;
    }

    /** Puts what follows beneath all that came before. It is the frame's last pass. */
    public void beginBackdrop() {
        close();
        pass = -1;
    }

    /** Starts a shape, and returns its transform to pixels for the caller to set. */
    public Affine beginShape(StateStack.Level state, int rgba) {
        if (!continues(state, null)) {
            open = add(state, triangles.vertexCount());
        }
        hasEdges = true;
        return triangles.beginShape(rgba);
    }

    /** Makes the quads that follow show an image. */
    public void beginSprites(StateStack.Level state, Raster image, boolean pixelated, boolean turned) {
        if (!continues(state, image)
                || (open != null && (open.pixelated != pixelated || !Objects.equals(open.shading, state.shading)))) {
            Batch batch = add(state, quads.count());
            batch.image = image;
            batch.pixelated = pixelated;
            batch.shading = state.shading;
            open = batch;
        }
        hasEdges |= turned;
    }

    /** Adds a line of text, one unit to the em, and returns its transform to pixels for the caller to set. */
    public Affine addText(
            StateStack.Level state, int rgba, Typeface typeface, String text, float anchor, boolean silhouette) {
        Batch batch = add(state, 0);
        batch.typeface = typeface;
        batch.text = text;
        batch.anchor = anchor;
        batch.silhouette = silhouette;
        batch.rgba = rgba;
        return batch.toPixels;
    }

    /** Adds a covering in a pass of its own, and returns its transform to pixels for the caller to set. */
    public Affine addCovering(StateStack.Level state, Covering covering) {
        beginPass();
        Batch batch = add(state, 0);
        batch.covering = covering;
        batch.shading = covering instanceof Shading shading ? shading : null;
        beginPass();
        return batch.toPixels;
    }

    /** Notes that a sprite is turned by an angle of its own. */
    void noteEdges() {
        hasEdges = true;
    }

    /** Tells whether it shows an image of some kind: as a sprite, through a shader or as fog. */
    boolean reads(Predicate<Raster> kind) {
        for (Batch batch : batches.subList(0, count)) {
            if ((batch.image != null && kind.test(batch.image))
                    || (batch.covering instanceof Covering.Fog fog && kind.test(fog.cells()))
                    || (batch.shading != null
                            && batch.shading.textures().values().stream()
                                    .map(SpriteRegion::loaded)
                                    .anyMatch(kind))) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether anything has an edge that needs multisampling. Text and sprites that are not turned have none. */
    public boolean hasEdges() {
        return hasEdges;
    }

    /** Returns the batches from the lowest to the topmost. */
    public List<Batch> sorted() {
        close();
        List<Batch> used = batches.subList(0, count);
        used.sort(DrawList::compare);
        return used;
    }

    private static int compare(Batch one, Batch other) {
        return one.pass != other.pass ? Integer.compare(one.pass, other.pass) : Float.compare(one.order, other.order);
    }

    private boolean continues(StateStack.Level state, @Nullable Raster image) {
        return open != null
                && open.image == image
                && open.order == state.order
                && open.blend == state.blend
                && open.clip.equals(state.clip);
    }

    private Batch add(StateStack.Level state, int start) {
        close();
        if (count == batches.size()) {
            batches.add(new Batch());
        }
        Batch batch = batches.get(count++);
        batch.pass = pass;
        batch.order = state.order;
        batch.clip = state.clip;
        batch.blend = state.blend;
        batch.start = start;
        batch.typeface = null;
        return batch;
    }

    private void close() {
        if (open != null) {
            open.end = open.image != null ? quads.count() : triangles.vertexCount();
            open = null;
        }
    }
}
