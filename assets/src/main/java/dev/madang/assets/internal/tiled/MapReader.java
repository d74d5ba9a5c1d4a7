package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.assets.tiled.GroupLayer;
import dev.madang.assets.tiled.Layer;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.Properties;
import dev.madang.assets.tiled.TileLayer;
import dev.madang.assets.tiled.TiledMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads one map. Its cells are decoded first, because they decide where an infinite map's origin is. */
public final class MapReader {
    private static final List<String> XML_LAYERS = List.of("layer", "objectgroup", "imagelayer", "group");

    private final MapFiles documents;
    private final Element root;
    private final ObjectReader objects;
    private final Map<String, Tileset> externalTilesets = new TreeMap<>();
    private final List<Tileset> allTilesets = new ArrayList<>();
    private final Map<Element, List<CellData>> cellData = new LinkedHashMap<>();
    private final List<Layer> layers = new ArrayList<>();
    private final MapBudget distinctTiles;
    private final Properties properties;
    private final CellOrder order;
    /** Tiled's numbers for the cell at the bottom left. */
    private final long leftColumn, bottomRow;

    private final PixelSpace pixels;
    private final MapGeometry geometry;

    MapReader(AssetFile file, MapFiles documents, Element root) {
        this.documents = documents;
        this.root = root;
        objects = new ObjectReader(file, documents, this::tilesetsOf);
        properties = objects.properties(root);
        distinctTiles = new MapBudget(file, 250_000, "different tiles, counted by layer");
        int tileWidth = root.atLeast(1, "tilewidth");

        decode(root, new MapBudget(file, 1 << 24, "cells in all layers"));

        LongSummaryStatistics columns = new LongSummaryStatistics();
        LongSummaryStatistics rows = new LongSummaryStatistics();
        boolean infinite = root.flag("infinite", false);
        cellData.values().forEach(parts -> parts.forEach(part -> addFilled(part, columns, rows)));
        if (!infinite || rows.getCount() == 0) {
            LongStream.of(0, root.atLeast(infinite ? 0 : 1, "width") - 1L)
                    .map(last -> Math.max(last, 0))
                    .forEach(columns);
            LongStream.of(0, root.atLeast(infinite ? 0 : 1, "height") - 1L)
                    .map(last -> Math.max(last, 0))
                    .forEach(rows);
        }
        leftColumn = columns.getMin();
        bottomRow = rows.getMax();
        long width = columns.getMax() - leftColumn + 1;
        long height = bottomRow - rows.getMin() + 1;
        new MapBudget(file, CellOrder.MAX_SIDE, "cells a side").check(Math.max(width, height));
        String corner = root.choice("renderorder", "right-down", "right-up", "left-down", "left-up");
        order = new CellOrder((int) width, (int) height, corner.startsWith("left"), corner.endsWith("down"));

        float perUnit = properties.number("pixelsPerUnit", (float) tileWidth);
        if (perUnit < 0.01f) {
            throw root.error("\"pixelsPerUnit\" is " + perUnit + ", and must be at least 0.01");
        }
        geometry = MapGeometry.of(root, perUnit, leftColumn, bottomRow, (int) width, (int) height);
        pixels = geometry.pixels();
    }

    public static TiledMap read(AssetFile file) {
        MapFiles documents = new MapFiles(file);
        MapReader reader = new MapReader(file, documents, documents.open(file, "map"));
        return reader.map(file, reader.tilesetsOf(reader.root));
    }

    TiledMap map(AssetFile file, Tilesets tilesets) {
        addLayers(root, null, tilesets);
        allTilesets.forEach(Tileset::warnOfTilesOutsideImage);
        return new TiledMap(
                file,
                root.string("class", ""),
                geometry.layout(),
                (float) pixels.perUnit(),
                root.color("backgroundcolor"),
                pixels.position(root.number("parallaxoriginx", 0), root.number("parallaxoriginy", 0)),
                properties,
                List.copyOf(layers));
    }

    private void decode(Element parent, MapBudget cells) {
        for (Element layer : layersIn(parent)) {
            if (kindOf(layer).equals("tilelayer")) {
                cellData.put(layer, CellData.of(layer, cells));
            }
            decode(layer, cells);
        }
    }

    private static void addFilled(CellData part, LongSummaryStatistics columns, LongSummaryStatistics rows) {
        for (int i = 0; i < part.gids().length; i++) {
            if ((part.gids()[i] & CellData.ID) != 0) {
                columns.accept(part.columnOf(i));
                rows.accept(part.rowOf(i));
            }
        }
    }

    private void addLayers(Element parent, @Nullable GroupLayer group, Tilesets tilesets) {
        for (Element element : layersIn(parent)) {
            LayerHeader header = LayerHeader.of(element, group, objects.properties(element), pixels);
            Layer layer = switch (kindOf(element)) {
                case "tilelayer" -> tileLayer(header, element, tilesets);
                case "objectgroup" ->
                    TiledBridge.INSTANCE.objectLayer(
                            header, objects.layer(element, tilesets, pixels.moved(header.offset())));
                case "imagelayer" -> TiledBridge.INSTANCE.imageLayer(header, element, pixels);
                default -> TiledBridge.INSTANCE.groupLayer(header);
            };
            layers.add(layer);
            if (layer instanceof GroupLayer inner) {
                addLayers(element, inner, tilesets);
            }
        }
    }

    private TileLayer tileLayer(LayerHeader header, Element layer, Tilesets tilesets) {
        List<CellData> parts = cellData.getOrDefault(layer, List.of());
        long[] cells =
                new long[parts.stream().mapToInt(part -> part.gids().length).sum()];
        int filled = 0;
        List<PlacedTile> tiles = new ArrayList<>();
        Map<Integer, Integer> indexByGid = new LinkedHashMap<>();
        for (CellData part : parts) {
            for (int i = 0; i < part.gids().length; i++) {
                int gid = part.gids()[i];
                if ((gid & CellData.ID) != 0) {
                    int index = indexByGid.computeIfAbsent(gid, key -> tiles.size());
                    if (index == tiles.size()) {
                        distinctTiles.spend(1);
                        tiles.add(tilesets.inCell(gid, layer));
                    }
                    cells[filled++] =
                            order.key((int) (part.columnOf(i) - leftColumn), (int) (bottomRow - part.rowOf(i))) | index;
                }
            }
        }
        cells = Arrays.copyOf(cells, filled);
        Arrays.sort(cells);
        for (int i = 1; i < filled; i++) {
            if (cells[i] >> 32 == cells[i - 1] >> 32) {
                throw layer.error("two chunks of this layer fill the same cell");
            }
        }
        return TiledBridge.INSTANCE.tileLayer(header, order, cells, List.copyOf(tiles));
    }

    Tilesets tilesetsOf(Element owner) {
        return new Tilesets(owner, entry -> {
            if (!entry.has("source")) {
                return tileset(entry);
            }
            AssetFile file = entry.file.resolve(entry.string("source", ""));
            return externalTilesets.computeIfAbsent(file.name(), name -> tileset(documents.open(file, "tileset")));
        });
    }

    private Tileset tileset(Element source) {
        Tileset tileset = new Tileset(source, geometry, objects);
        allTilesets.add(tileset);
        return tileset;
    }

    private static List<Element> layersIn(Element parent) {
        Element array = parent.child("layers");
        return array != null
                ? array.children
                : parent.children.stream()
                        .filter(child -> XML_LAYERS.contains(child.tag))
                        .toList();
    }

    private static String kindOf(Element layer) {
        return layer.tag.isEmpty()
                ? layer.choice("type", "tilelayer", "objectgroup", "imagelayer", "group")
                : layer.tag.equals("layer") ? "tilelayer" : layer.tag;
    }
}
