package dev.madang.assets.tiled;

import dev.madang.assets.AssetReader;
import dev.madang.assets.internal.tiled.CellOrder;
import dev.madang.assets.internal.tiled.Element;
import dev.madang.assets.internal.tiled.LayerHeader;
import dev.madang.assets.internal.tiled.PixelSpace;
import dev.madang.assets.internal.tiled.TileCatalog;
import dev.madang.assets.internal.tiled.TiledBridge;
import java.util.List;
import java.util.Map;

/** The bridge by which the readers reach this package. */
final class TiledInternals implements TiledBridge {
    @Override
    public TileLayer tileLayer(LayerHeader header, CellOrder order, long[] cells, List<PlacedTile> tiles) {
        return new TileLayer(header, order, cells, tiles);
    }

    @Override
    public ObjectLayer objectLayer(LayerHeader header, List<MapObject> objects) {
        return new ObjectLayer(header, objects);
    }

    @Override
    public ImageLayer imageLayer(LayerHeader header, Element layer, PixelSpace pixels) {
        return new ImageLayer(header, layer, pixels);
    }

    @Override
    public AssetReader<TileCatalog> readerOf(TileSet tiles) {
        return tiles.reader;
    }

    @Override
    public GroupLayer groupLayer(LayerHeader header) {
        return new GroupLayer(header);
    }

    @Override
    public Properties properties(Element owner, Map<Integer, MapObject> objects) {
        return Properties.of(owner, objects);
    }

    @Override
    public Properties inherit(Properties own, Properties defaults) {
        return own.over(defaults);
    }
}
