package dev.madang.assets.tiled;

import dev.madang.assets.internal.tiled.Element;
import dev.madang.assets.internal.tiled.LayerHeader;
import dev.madang.assets.internal.tiled.MapImages;
import dev.madang.assets.internal.tiled.PixelSpace;
import dev.madang.math.Vec2;
import org.jspecify.annotations.Nullable;

/** A layer of one image, which may repeat without end. */
public final class ImageLayer extends Layer {
    private final @Nullable MapImage image;
    private final Vec2 topLeft;
    private final boolean repeatsX;
    private final boolean repeatsY;

    ImageLayer(LayerHeader header, Element layer, PixelSpace pixels) {
        super(header);
        MapImage stated = MapImages.read(layer);
        image = stated == null ? null : MapImages.region(stated, 0, 0, 0, 0);
        // Before Tiled 0.15 the position was x and y, and there was no offset.
        topLeft = pixels.position(layer.number("x", 0), layer.number("y", 0)).plus(header.offset());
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

    /** Tells whether the image repeats without end to the left and the right, as a sky does. */
    public boolean repeatsX() {
        return repeatsX;
    }

    /** Tells whether the image repeats without end upwards and downwards. */
    public boolean repeatsY() {
        return repeatsY;
    }
}
