package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.assets.tiled.MapImage;
import org.jspecify.annotations.Nullable;

/** Reads the images that a map names, and cuts regions from them. */
public final class MapImages {
    private MapImages() {}

    /** Returns the whole image of a tileset, tile or image layer, with the size that the file states, if it does. */
    public static @Nullable MapImage read(Element owner) {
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

    public static MapImage region(MapImage whole, int left, int top, int regionWidth, int regionHeight) {
        return new MapImage(whole.file(), whole.transparent(), left, top, regionWidth, regionHeight);
    }
}
