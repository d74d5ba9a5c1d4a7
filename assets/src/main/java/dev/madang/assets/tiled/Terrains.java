package dev.madang.assets.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.assets.internal.tiled.TerrainSet;
import dev.madang.assets.internal.tiled.TerrainSet.Kind;
import dev.madang.assets.internal.tiled.TerrainSet.Piece;
import dev.madang.assets.internal.tiled.TileCatalog;
import dev.madang.internal.math.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Auto-tiling: chooses each cell's tile by the terrains around it. The terrains of all a tile set's terrain sets are numbered from 1,
 * and 0 is none.
 */
final class Terrains {
    /** The steps to the cell across each of a tile's places. */
    static final List<Cell> STEPS = List.of(
            new Cell(0, 1),
            new Cell(1, 1),
            new Cell(1, 0),
            new Cell(1, -1),
            new Cell(0, -1),
            new Cell(-1, -1),
            new Cell(-1, 0),
            new Cell(-1, 1));

    /** What {@link #choose} returns for a cell that it leaves as it is. */
    static final int UNCHANGED = -1;

    private record Entry(TerrainSet set, int colour, String name) {}

    private final AssetFile file;
    private final List<Entry> entries = new ArrayList<>();

    /** The terrain of each tile that is in a set; 0 for one that only borders on a terrain. */
    private final Map<Integer, Integer> byTile = new TreeMap<>();

    Terrains(AssetFile file, List<TerrainSet> sets) {
        this.file = file;
        for (TerrainSet set : sets) {
            int before = entries.size();
            for (String name : set.names()) {
                entries.add(new Entry(set, entries.size() - before + 1, name));
                byTile.put(set.loneTiles().get(entries.size() - before - 1), entries.size());
            }
            for (Piece piece : set.pieces()) {
                IntStream colours = IntStream.range(0, TerrainSet.PLACES)
                        .filter(set.kind()::uses)
                        .map(piece.colours()::get);
                int colour = (set.kind() == Kind.CORNER ? colours.min() : colours.max()).orElseThrow();
                byTile.put(piece.tile(), colour == 0 ? 0 : before + colour);
            }
        }
        byTile.remove(0);
    }

    int numberOf(String name) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).name.equals(name)) {
                return i + 1;
            }
        }
        throw file.error("it has no terrain named \"" + name + "\"; there are "
                + entries.stream().map(Entry::name).toList());
    }

    /** Returns "" for none, and for one that a save has and the file has lost. */
    String nameOf(int terrain) {
        return terrain < 1 || terrain > entries.size() ? "" : entries.get(terrain - 1).name;
    }

    int ofTile(int tile) {
        return byTile.getOrDefault(tile & TileCatalog.ID, 0);
    }

    /**
     * Returns the tile for a cell.
     *
     * @param around the terrain across each of its places
     * @param edited a terrain that has just come or gone nearby, which may spread into a cell that has none
     */
    int choose(Cell cell, int terrain, int tile, int[] around, int edited) {
        int deciding = terrain != 0 ? terrain : edited;
        if (deciding < 1 || deciding > entries.size()) {
            return UNCHANGED;
        }
        TerrainSet set = entries.get(deciding - 1).set;
        boolean spreads = set.kind() == Kind.CORNER;
        if (terrain == 0
                && !(spreads && (tile == 0 || set.pieces().stream().anyMatch(piece -> piece.tile() == tile)))) {
            return UNCHANGED;
        }
        int own = colourIn(set, terrain);
        int[] wanted = new int[TerrainSet.PLACES];
        for (int place = 0; place < wanted.length; place++) {
            // Two cells share a side, and four a corner. Each must come to the same colour for it.
            int colour = own;
            for (int sharer = place - place % 2; sharer <= place + place % 2; sharer++) {
                int other = colourIn(set, around[sharer % wanted.length]);
                colour = spreads ? Math.max(colour, other) : Math.min(colour, other);
            }
            wanted[place] = set.kind().uses(place) ? colour : 0;
        }
        if (IntStream.of(wanted).allMatch(colour -> colour == 0)
                && (own == 0 || set.loneTiles().get(own - 1) != 0)) {
            // Tiled cannot mark a tile that has no terrain at any place.
            return own == 0 ? 0 : set.loneTiles().get(own - 1);
        }
        return closest(set, wanted, cell);
    }

    int fingerprint() {
        int hash = byTile.hashCode();
        for (Entry entry : entries) {
            hash = 31 * hash + List.of(entry.name, entry.set.kind().name()).hashCode();
            for (Piece piece : entry.set.pieces()) {
                hash = 31 * hash
                        + List.of(piece.tile(), piece.colours(), piece.weight()).hashCode();
            }
        }
        return hash;
    }

    @SuppressWarnings("ReferenceEquality") // Two sets may be alike.
    private int colourIn(TerrainSet set, int terrain) {
        return terrain > 0 && terrain <= entries.size() && entries.get(terrain - 1).set == set
                ? entries.get(terrain - 1).colour
                : 0;
    }

    /** Among those that fit as well, a cell's place decides, so that its neighbours' edits do not reshuffle it. */
    private static int closest(TerrainSet set, int[] wanted, Cell cell) {
        List<Piece> best = new ArrayList<>();
        int least = Integer.MAX_VALUE;
        for (Piece piece : set.pieces()) {
            int misfit = 0;
            for (int place = 0; place < wanted.length; place++) {
                // A wrong side shows more than all four corners do.
                misfit += set.kind().uses(place) && piece.colours().get(place) != wanted[place]
                        ? (place % 2 == 0 ? 5 : 1)
                        : 0;
            }
            if (misfit < least) {
                least = misfit;
                best.clear();
            }
            if (misfit == least) {
                best.add(piece);
            }
        }
        long total = best.stream().mapToLong(Piece::weight).sum();
        long roll = total == 0 ? -1 : Math.floorMod(Hashing.mix((long) cell.x() << 32 | cell.y()), total);
        for (Piece piece : best) {
            roll -= piece.weight();
            if (roll < 0) {
                return piece.tile();
            }
        }
        return UNCHANGED;
    }
}
