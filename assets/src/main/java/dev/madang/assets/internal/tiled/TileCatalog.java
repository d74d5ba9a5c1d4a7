package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.TiledMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every tile of a map's tilesets or of one tileset, whether a layer uses it or not. Any thread. */
public final class TileCatalog {
    /** The bits of a cell that number its tile. The others flip it. */
    public static final int ID = CellData.ID;

    public static final AssetReader<TileCatalog> READER = TileCatalog::read;

    private static final int MAX_TILES = 250_000;

    /** For a tileset alone, an empty map of one cell. */
    public final TiledMap map;

    public final List<TerrainSet> terrainSets = new ArrayList<>();
    private final Element root;
    private final Tilesets tilesets;
    private final NavigableMap<Integer, PlacedTile> upright = new TreeMap<>();
    private final Int2ObjectMap<PlacedTile> placed = new Int2ObjectOpenHashMap<>();

    private TileCatalog(AssetFile file, MapFiles documents, Element root) {
        this.root = root;
        MapReader reader = new MapReader(file, documents, root);
        tilesets = reader.tilesetsOf(root);
        map = reader.map(file, tilesets);
        MapBudget count = new MapBudget(file, MAX_TILES, "tiles");
        tilesets.byFirstId.forEach((first, tileset) -> {
            // A sheet that has grown since the map was saved reaches into the next tileset's numbers.
            int end = Objects.requireNonNullElse(tilesets.byFirstId.higherKey(first), ID);
            tileset.ids().filter(id -> id < end - first).forEach(id -> {
                count.spend(1);
                upright.put(first + id, tilesets.inCell(first + id, root));
            });
            tileset.source
                    .all("wangset")
                    .forEach(set -> terrainSets.add(TerrainSet.read(set, first, tileset.source, upright::containsKey)));
        });
    }

    /** Returns a reader of an image that is cut into tiles, of which some are solid. */
    public static AssetReader<TileCatalog> ofSheet(int tileWidth, int tileHeight, List<Integer> solid) {
        return new SheetReader(tileWidth, tileHeight, solid);
    }

    /** It is a record, since a reader is part of the key of what it has read. */
    private record SheetReader(int tileWidth, int tileHeight, List<Integer> solid) implements AssetReader<TileCatalog> {
        @Override
        public TileCatalog read(AssetFile image) {
            String name = image.name().substring(image.name().lastIndexOf('/') + 1);
            Element tileset =
                    element(image, "tileset", "image", name, "tilewidth", tileWidth, "tileheight", tileHeight);
            for (int id : solid) {
                Element tile = element(image, "tile", "id", id - 1);
                Element properties = element(image, "properties");
                properties.add(element(image, "property", "name", "solid", "type", "bool", "value", true));
                tile.add(properties);
                tileset.add(tile);
            }
            return new TileCatalog(image, new MapFiles(image), mapAround(tileset, tileset));
        }
    }

    private static TileCatalog read(AssetFile file) {
        MapFiles documents = new MapFiles(file);
        Element root = documents.parse(file, "map or tileset");
        String kind = MapFiles.kindOf(root, root.has("orientation") ? "map" : "tileset");
        if (kind.equals("map")) {
            return new TileCatalog(file, documents, root);
        }
        if (!kind.equals("tileset")) {
            throw file.error("it holds a \"" + kind + "\", where a Tiled map or tileset is needed");
        }
        Element entry = element(file, "tileset");
        entry.attributes.putAll(root.attributes);
        root.children.forEach(entry::add);
        Element grid = root.childOrEmpty("grid");
        Element map = mapAround(entry, root);
        if (grid.choice("orientation", "orthogonal", "isometric").equals("isometric")) {
            map.attributes.put("orientation", "isometric");
            map.attributes.put("tilewidth", grid.string("width", ""));
            map.attributes.put("tileheight", grid.string("height", ""));
        }
        return new TileCatalog(file, documents, map);
    }

    /** Returns its tiles with no flips, in the order of their numbers. */
    public Collection<PlacedTile> tiles() {
        return Collections.unmodifiableCollection(upright.values());
    }

    /** Returns null for an empty cell, and for a number that is no tile's. */
    public synchronized @Nullable PlacedTile tile(int cell) {
        PlacedTile known = placed.get(cell);
        if (known == null && (cell & ID) != 0 && upright.containsKey(cell & ID)) {
            known = tilesets.inCell(cell, root);
            placed.put(cell, known);
        }
        return known;
    }

    private static Element mapAround(Element entry, Element sized) {
        entry.attributes.put("firstgid", "1");
        Element map = element(
                entry.file,
                "map",
                "width",
                1,
                "height",
                1,
                "tilewidth",
                sized.atLeast(1, "tilewidth"),
                "tileheight",
                sized.atLeast(1, "tileheight"));
        map.add(entry);
        return map;
    }

    private static Element element(AssetFile file, String tag, Object... namesAndValues) {
        Element element = new Element(file, tag, 1);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            element.attributes.put(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
        }
        return element;
    }
}
