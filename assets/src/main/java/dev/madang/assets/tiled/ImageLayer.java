package dev.madang.assets.tiled;

import dev.madang.math.Vec2;
import org.jspecify.annotations.Nullable;

/** A layer of one image, which may repeat without end. */
public final class ImageLayer extends Layer {
    private final @Nullable MapImage image;
    private final Vec2 topLeft;
    private final boolean repeatsX;
    private final boolean repeatsY;

    ImageLayer(Head head, Element layer, Pixels pixels) {
        super(head);
        MapImage stated = MapImage.of(layer);
        image = stated == null ? null : stated.region(0, 0, 0, 0);
        // Before Tiled 0.15 the position was x and y, and there was no offset.
        topLeft = pixels.place(layer.number("x", 0), layer.number("y", 0)).plus(head.offset());
        repeatsX = layer.flag("repeatx", false);
        repeatsY = layer.flag("repeaty", false);
    }

    /** Returns null if none has been chosen. */
    public @Nullable MapImage image() {
        return image;
    }

    /** Returns where the image's top left corner is in the world. */
    public Vec2 topLeft() {
        return topLeft;
    }

    public boolean repeatsX() {
        return repeatsX;
    }

    public boolean repeatsY() {
        return repeatsY;
    }
}
