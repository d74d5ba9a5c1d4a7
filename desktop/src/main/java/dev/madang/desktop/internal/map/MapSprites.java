package dev.madang.desktop.internal.map;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.assets.internal.tiled.TileCatalog;
import dev.madang.assets.tiled.ImageLayer;
import dev.madang.assets.tiled.MapImage;
import dev.madang.assets.tiled.MapObject;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.Tile;
import dev.madang.assets.tiled.TileLayer;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.image.Region;
import dev.madang.desktop.internal.image.TileAtlas;
import dev.madang.math.Color;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pictures of all that one map shows. Making this starts their files loading. */
public final class MapSprites {
    private record Key(AssetFile file, @Nullable Color transparent) {}

    /** An image file, the parts of it that the map shows, and the reading of it that they were cut from. */
    private static final class Source {
        final Asset<Image> asset;
        final List<MapImage> parts = new ArrayList<>();

        @Nullable
        Image cut;

        Source(Key key) {
            asset = key.file.load(Image.READER);
        }
    }

    private static final Region CLEAR = new Region(new Image("clear", 1, 1, new byte[4]), 0, 0, 1, 1);

    private final Map<Key, Source> sources = new LinkedHashMap<>();
    private final IdentityHashMap<MapImage, @Nullable Region> regions = new IdentityHashMap<>();

    public MapSprites(TiledMap map) {
        Stream.concat(
                        map.layers(TileLayer.class).stream().flatMap(layer -> layer.tiles().stream()),
                        map.objects().stream().map(MapObject::tile).filter(Objects::nonNull))
                .map(PlacedTile::tile)
                .distinct()
                .forEach(this::add);
        map.layers(ImageLayer.class).stream()
                .map(ImageLayer::image)
                .filter(Objects::nonNull)
                .forEach(this::add);
    }

    /** Takes every tile, since a map that changes may come to show any. */
    public MapSprites(TileCatalog catalog) {
        catalog.tiles().forEach(placed -> add(placed.tile()));
    }

    /** Waits for the files, and cuts up those that are new or have been reloaded. */
    public void refresh() {
        sources.forEach((key, source) -> {
            Image image = source.asset.get();
            if (image != source.cut) {
                Image keyed = key.transparent == null ? image : withClear(image, key.transparent);
                cut(keyed, source.parts);
                source.cut = image;
            }
        });
    }

    /** Returns a clear picture for a tile that lies beyond its image. */
    Region of(MapImage image) {
        return Objects.requireNonNullElse(regions.get(image), CLEAR);
    }

    private void cut(Image image, List<MapImage> parts) {
        List<MapImage> present = new ArrayList<>();
        List<Region> found = new ArrayList<>();
        for (MapImage part : parts) {
            Region region = regionOf(image, part);
            regions.put(part, null);
            if (region != null) {
                present.add(part);
                found.add(region);
            }
        }
        List<Region> packed = found.isEmpty() ? found : TileAtlas.pack(found);
        for (int i = 0; i < packed.size(); i++) {
            regions.put(present.get(i), packed.get(i));
        }
    }

    private void add(Tile tile) {
        add(tile.image());
        tile.animation().forEach(frame -> add(frame.image()));
    }

    private void add(MapImage image) {
        if (!regions.containsKey(image)) {
            regions.put(image, null);
            sources.computeIfAbsent(new Key(image.file(), image.transparent()), Source::new)
                    .parts
                    .add(image);
        }
    }

    private static @Nullable Region regionOf(Image image, MapImage part) {
        if (part.width() == 0) {
            return new Region(image, 0, 0, image.width, image.height);
        }
        // Reading the map warns of the tiles that lie beyond their images.
        if (part.x() > image.width - part.width() || part.y() > image.height - part.height()) {
            return null;
        }
        return new Region(image, part.x(), part.y(), part.width(), part.height());
    }

    private static Image withClear(Image image, Color color) {
        byte[] rgba = image.rgba.clone();
        byte red = (byte) Math.round(255 * color.red());
        byte green = (byte) Math.round(255 * color.green());
        byte blue = (byte) Math.round(255 * color.blue());
        for (int at = 0; at < rgba.length; at += 4) {
            if (rgba[at] == red && rgba[at + 1] == green && rgba[at + 2] == blue) {
                rgba[at + 3] = 0;
            }
        }
        return new Image(image.name, image.width, image.height, rgba);
    }
}
