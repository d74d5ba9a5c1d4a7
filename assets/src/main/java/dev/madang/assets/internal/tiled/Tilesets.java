package dev.madang.assets.internal.tiled;

import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.Tile;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The tilesets of a map or a template, which give its global tile ids their meaning. */
final class Tilesets {
    record Found(Tileset tileset, Tile tile) {}

    final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();

    Tilesets(Element owner, Function<Element, Tileset> reader) {
        for (Element entry : owner.all("tileset")) {
            byFirstId.put(entry.atLeast(1, "firstgid"), reader.apply(entry));
        }
    }

    Found find(int gid, Element user) {
        int id = gid & CellData.ID;
        Map.Entry<Integer, Tileset> entry = byFirstId.floorEntry(id);
        if (entry == null) {
            throw user.error("it uses tile " + id + ", which is in no tileset");
        }
        return new Found(entry.getValue(), entry.getValue().tile(id - entry.getKey(), user));
    }

    PlacedTile inCell(int gid, Element user) {
        Found found = find(gid, user);
        return found.tileset.inCell(found.tile, gid);
    }
}
