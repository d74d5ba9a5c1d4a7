package dev.madang.assets.internal.tiled;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * One of Tiled's terrain sets, which its files call Wang sets. A terrain is known by its colour, from 1, and 0 is none.
 *
 * @param names those of its terrains, by colour less 1
 * @param loneTiles the tile that stands for each terrain in the editor, or 0
 */
public record TerrainSet(Kind kind, List<String> names, List<Integer> loneTiles, List<Piece> pieces) {
    /** A tile's sides and corners, clockwise from its top. */
    public static final int PLACES = 8;

    /** Which places its tiles are told apart by. */
    public enum Kind {
        MIXED,
        CORNER,
        EDGE;

        public boolean uses(int place) {
            return this == MIXED || (this == CORNER) == (place % 2 == 1);
        }
    }

    /**
     * A tile of the set.
     *
     * @param colours the terrain at each of the {@link #PLACES}
     * @param weight how often it is chosen among those that fit as well, in hundredths
     */
    public record Piece(int tile, List<Integer> colours, int weight) {}

    static TerrainSet read(Element set, int firstId, Element tileset, IntPredicate exists) {
        List<Element> colours = set.child("colors") != null ? set.all("color") : set.all("wangcolor");
        Map<Integer, Integer> weights = new TreeMap<>();
        for (Element tile : tileset.all("tile")) {
            weights.put(tile.atLeast(0, "id"), (int) Math.round(
                    100 * Math.max(0, Math.min(1000, tile.number("probability", 1)))));
        }
        List<Piece> pieces = new ArrayList<>();
        for (Element tile : set.all("wangtile")) {
            int id = tile.atLeast(0, "tileid");
            String text = tile.has("wangid") ? tile.string("wangid", "") : tile.childOrEmpty("wangid").text;
            List<Integer> places = Stream.of(text.split(",", 0))
                    .filter(part -> part.strip().matches("\\d{1,3}"))
                    .map(part -> Integer.valueOf(part.strip()))
                    .toList();
            if (places.size() != PLACES || Collections.max(places) > colours.size()) {
                throw tile.error(
                        "a tile of the terrain set \"" + Element.brief(set.string("name", ""))
                                + "\" does not name one of its terrains for each side and corner; save the tileset with Tiled 1.5 or later");
            }
            if (exists.test(firstId + id)) {
                pieces.add(new Piece(firstId + id, places, weights.getOrDefault(id, 100)));
            }
        }
        return new TerrainSet(
                Kind.valueOf(set.choice("type", "mixed", "corner", "edge").toUpperCase(Locale.ROOT)),
                colours.stream().map(colour -> colour.string("name", "")).toList(),
                colours.stream()
                        .map(colour -> colour.integer("tile", -1))
                        .map(id -> id >= 0 && exists.test(firstId + id) ? firstId + id : 0)
                        .toList(),
                List.copyOf(pieces));
    }
}
