package dev.madang.desktop;

import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.tiled.ImageLayer;
import dev.madang.assets.tiled.MapImage;
import dev.madang.assets.tiled.MapObject;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.TileLayer;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.desktop.image.Image;
import dev.madang.math.Color;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sprites for all that one map shows. Making this starts their images loading. */
final class MapSprites {
    /** Decodes an image and clears one colour. It is a record so that the cache keeps one image for each colour. */
    private record Keyed(Color transparent) implements AssetReader<Image> {
        @Override
        public Image read(AssetFile file) {
            Image image = Image.READER.read(file);
            byte[] rgba = image.rgba;
            byte red = (byte) Math.round(255 * transparent.red());
            byte green = (byte) Math.round(255 * transparent.green());
            byte blue = (byte) Math.round(255 * transparent.blue());
            for (int at = 0; at < rgba.length; at += 4) {
                if (rgba[at] == red && rgba[at + 1] == green && rgba[at + 2] == blue) {
                    rgba[at + 3] = 0;
                }
            }
            return image;
        }
    }

    private record Source(AssetFile file, @Nullable Color transparent) {
        Sprite load() {
            return Sprite.of(file.load(transparent == null ? Image.READER : new Keyed(transparent)));
        }
    }

    private final Map<Source, Sprite> wholes = new HashMap<>();
    private final IdentityHashMap<MapImage, Sprite> regions = new IdentityHashMap<>();

    MapSprites(TiledMap map) {
        map.layers(TileLayer.class).forEach(layer -> layer.tiles().forEach(this::add));
        map.layers(ImageLayer.class).stream()
                .map(ImageLayer::image)
                .filter(Objects::nonNull)
                .forEach(this::of);
        map.objects().stream().map(MapObject::tile).filter(Objects::nonNull).forEach(this::add);
    }

    Sprite of(MapImage image) {
        Sprite sprite = regions.get(image);
        if (sprite == null) {
            Sprite whole = wholes.computeIfAbsent(new Source(image.file(), image.transparent()), Source::load);
            sprite = image.width() == 0 ? whole : whole.region(image.x(), image.y(), image.width(), image.height());
            regions.put(image, sprite);
        }
        return sprite;
    }

    private void add(PlacedTile placed) {
        of(placed.tile().image());
        placed.tile().animation().forEach(frame -> of(frame.image()));
    }
}
