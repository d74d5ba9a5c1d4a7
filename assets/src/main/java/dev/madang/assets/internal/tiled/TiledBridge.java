package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetReader;
import dev.madang.assets.tiled.GroupLayer;
import dev.madang.assets.tiled.ImageLayer;
import dev.madang.assets.tiled.MapObject;
import dev.madang.assets.tiled.ObjectLayer;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.Properties;
import dev.madang.assets.tiled.TileLayer;
import dev.madang.assets.tiled.TileSet;
import dev.madang.internal.Bridges;
import java.util.List;
import java.util.Map;

/** The way for the readers to make the API's layers and properties, whose constructors games must not see. */
public interface TiledBridge {
    TiledBridge INSTANCE = Bridges.load(TiledBridge.class, "dev.madang.assets.tiled.TiledInternals");

    /** Each of the {@code cells} is a {@linkplain CellOrder#key key} plus an index into {@code tiles}, and they are sorted. */
    TileLayer tileLayer(LayerHeader header, CellOrder order, long[] cells, List<PlacedTile> tiles);

    ObjectLayer objectLayer(LayerHeader header, List<MapObject> objects);

    ImageLayer imageLayer(LayerHeader header, Element layer, PixelSpace pixels);

    GroupLayer groupLayer(LayerHeader header);

    /** Returns the reader with which views load a tile set's file again, to follow its pictures. */
    AssetReader<TileCatalog> readerOf(TileSet tiles);

    /** Reads an element's own properties. {@code objects} are the map's by id, and are complete once it has loaded. */
    Properties properties(Element owner, Map<Integer, MapObject> objects);

    /** Returns some properties, and those of a template, tile or group that they do not replace. */
    Properties inherit(Properties own, Properties defaults);
}
