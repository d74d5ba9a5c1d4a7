package dev.madang.desktop;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.Assets;
import dev.madang.assets.internal.tiled.TileCatalog;
import dev.madang.assets.internal.tiled.TiledBridge;
import dev.madang.assets.tiled.TileMap;
import dev.madang.assets.tiled.TileSet;
import dev.madang.desktop.internal.map.CellPainter;
import dev.madang.desktop.internal.map.MapSprites;
import dev.madang.desktop.internal.views.SpriteViews;
import dev.madang.math.Colors;
import org.jspecify.annotations.Nullable;

/**
 * Draws the {@link TileMap}s of one tile set as they are now, and follows its pictures as their files change. Keep it in a field. Main
 * thread only. Call {@link #draw} from {@code drawBelow}, or from {@code drawAbove} for a layer that covers the actors.
 */
public final class TileView {
    /** Starts the images as soon as the tile set is read, so that the loading screen waits for them too. */
    private record Images(AssetReader<TileCatalog> reader) implements AssetReader<Boolean> {
        @Override
        public Boolean read(AssetFile file) {
            var unused = new MapSprites(file.load(reader).get());
            return true;
        }
    }

    private record Reading(TileCatalog catalog, Canvas canvas, MapSprites sprites, CellPainter painter, float reach) {}

    private final TileSet tiles;
    private final Asset<TileCatalog> asset;
    private @Nullable Reading reading;

    private TileView(TileSet tiles, AssetFile file) {
        this.tiles = tiles;
        AssetReader<TileCatalog> reader = TiledBridge.INSTANCE.readerOf(tiles);
        asset = file.load(reader);
        file.load(new Images(reader));
    }

    /** Loads a tile set's pictures in the background, among the views' assets. */
    public static TileView load(Assets assets, TileSet tiles) {
        return new TileView(tiles, assets.adopt(tiles.file()));
    }

    /**
     * Draws the cells that the window shows, from the back to the front, where the map is in the world.
     *
     * @param seconds the time for animated tiles
     * @throws IllegalArgumentException if the map is of another tile set
     */
    @SuppressWarnings("ReferenceEquality") // A reload makes a new catalog.
    public void draw(Canvas canvas, TileMap map, double seconds) {
        if (map.tileSet() != tiles) {
            throw new IllegalArgumentException("A view of " + tiles + " cannot draw a map of " + map.tileSet());
        }
        TileCatalog catalog = asset.get();
        if (reading == null || reading.catalog != catalog || reading.canvas != canvas) {
            MapSprites sprites = new MapSprites(catalog);
            reading = new Reading(
                    catalog,
                    canvas,
                    sprites,
                    new CellPainter(canvas, canvas.writer, sprites),
                    CellPainter.reachOf(catalog.tiles()));
        }
        reading.sprites.refresh();
        SpriteViews.place(canvas.push(), map.transform(), false);
        reading.painter.draw(map.layout(), (x, y) -> catalog.tile(map.get(x, y)), reading.reach, Colors.WHITE, seconds);
        canvas.pop();
    }
}
