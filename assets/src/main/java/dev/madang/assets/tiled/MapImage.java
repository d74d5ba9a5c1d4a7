package dev.madang.assets.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.math.Color;
import org.jspecify.annotations.Nullable;

/**
 * A region of an image file, in its pixels from the top left. A width and height of 0 stand for all of it. A
 * tile that its image does not reach has a region outside the image, and is not drawn.
 *
 * @param transparent the colour that is to be drawn as clear
 */
public record MapImage(AssetFile file, @Nullable Color transparent, int x, int y, int width, int height) {
    /** Returns the whole image of a tileset, tile or image layer, with the size that the file states, if it does. */
    static @Nullable MapImage of(Element owner) {
        Element image = owner.child("image");
        if (image == null) {
            return owner.string("image", "").isEmpty()
                    ? null
                    : new MapImage(
                            owner.file.resolve(owner.string("image", "")),
                            owner.color("transparentcolor"),
                            0,
                            0,
                            owner.atLeast(0, "imagewidth"),
                            owner.atLeast(0, "imageheight"));
        }
        Element data = image.child("data");
        String source = image.string("source", "");
        if (data == null && source.isEmpty()) {
            return null;
        }
        AssetFile file =
                data == null ? image.file.resolve(source) : image.file.embed("image", CellData.base64(data, data.text));
        return new MapImage(file, image.color("trans"), 0, 0, image.atLeast(0, "width"), image.atLeast(0, "height"));
    }

    MapImage region(int left, int top, int regionWidth, int regionHeight) {
        return new MapImage(file, transparent, left, top, regionWidth, regionHeight);
    }
}
