package dev.madang.assets.tiled;

import static java.util.Objects.requireNonNull;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.internal.level.SolidShape;
import dev.madang.assets.internal.level.TileShapes;
import dev.madang.assets.internal.tiled.TileCatalog;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.ConvexHull;
import dev.madang.physics.Shape;
import dev.madang.state.Definition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tiles that a {@link TileMap} is made of: their pictures, what is solid of them, and their terrains. Keep it in a {@code static
 * final} field. Each peer reads its own copy of the file, and a client with other shapes or terrains is refused. Saving the file
 * changes the pictures at once, and the rest when the game next starts. Any thread, on a server too.
 *
 * <p>A tile's number is its global id in Tiled: from 1, row by row through the sheet. 0 is no tile.
 */
public final class TileSet extends Definition {
    final AssetReader<TileCatalog> reader;
    final TileCatalog catalog;
    final Terrains terrains;

    private final AssetFile file;
    private final Map<Integer, List<SolidShape>> shapes = new TreeMap<>();
    private final Map<Integer, List<SolidShape>> shapesOnSolidLayer = new TreeMap<>();

    /** A hull must be known to every peer by name, so there is one for each size of slope. */
    private final Map<Vec2, ConvexHull> wedges = new LinkedHashMap<>();

    private int fingerprint;

    private TileSet(String name, AssetFile file, AssetReader<TileCatalog> reader) {
        super(name);
        this.file = file;
        this.reader = reader;
        catalog = file.load(reader).get();
        terrains = new Terrains(file, catalog.terrainSets);
        fingerprint = terrains.fingerprint();
        for (PlacedTile upright : catalog.tiles()) {
            int flips = upright.tile().shapes().isEmpty() ? 1 : 16;
            for (int flip = 0; flip < flips; flip++) {
                learn(upright.id() | flip << 28);
            }
        }
    }

    /**
     * Reads a Tiled tileset now, or all the tilesets of a Tiled map. A map also gives the shape of the cells, and its layers.
     *
     * @param name unique in the game; saves refer to it
     * @throws AssetError if the file cannot be read
     */
    public static TileSet read(String name, AssetFile file) {
        return new TileSet(name, file, TileCatalog.READER);
    }

    /**
     * Cuts an image into tiles of a size in pixels, for a game that does without Tiled. A cell is one unit wide.
     *
     * @param solid the numbers of the tiles that block their whole cells
     */
    public static TileSet ofSheet(String name, AssetFile image, int tileWidth, int tileHeight, int... solid) {
        if (tileWidth < 1 || tileHeight < 1 || IntStream.of(solid).anyMatch(tile -> tile < 1)) {
            throw new IllegalArgumentException("The size of " + name + "'s tiles, and their numbers, count from 1");
        }
        TileSet tiles = new TileSet(
                name,
                image,
                TileCatalog.ofSheet(
                        tileWidth, tileHeight, IntStream.of(solid).boxed().toList()));
        IntStream.of(solid).forEach(tiles::tile);
        return tiles;
    }

    /** Returns the file that it is read from. */
    public AssetFile file() {
        return file;
    }

    /**
     * Returns the number of the first tile that has a class in Tiled.
     *
     * @throws AssetError if there is none; it lists the classes that there are
     */
    public int idOf(String type) {
        return catalog.tiles().stream()
                .filter(placed -> placed.tile().type().equals(type))
                .findFirst()
                .orElseThrow(() -> file.error("no tile has the class \"" + type + "\"; there are "
                        + catalog.tiles().stream()
                                .map(placed -> placed.tile().type())
                                .filter(each -> !each.isEmpty())
                                .distinct()
                                .toList()))
                .id();
    }

    /**
     * Returns a tile, with its class and its properties, or null for 0.
     *
     * @throws IllegalArgumentException if there is no such tile
     */
    public @Nullable Tile tile(int id) {
        PlacedTile placed = catalog.tile(id);
        if (placed == null && id != 0) {
            throw new IllegalArgumentException(this + " has no tile " + (id & TileCatalog.ID) + "; it has "
                    + catalog.tiles().size() + ", which count from 1");
        }
        return placed == null ? null : placed.tile();
    }

    /** Tells whether a tile blocks from all sides, in part or whole, as for the cost of a path or a shadow. */
    public boolean isSolid(int id) {
        List<SolidShape> solid = shapesOf(id & TileCatalog.ID, false);
        return !solid.isEmpty() && !solid.get(0).oneWay();
    }

    @Override
    public List<? extends Definition> members() {
        return List.copyOf(wedges.values());
    }

    @Override
    public int fingerprint() {
        return fingerprint;
    }

    List<SolidShape> shapesOf(int id, boolean onSolidLayer) {
        Map<Integer, List<SolidShape>> known = onSolidLayer ? shapesOnSolidLayer : shapes;
        List<SolidShape> exact = known.get(id);
        return exact != null ? exact : known.getOrDefault(id & TileCatalog.ID, List.of());
    }

    Shape shapeOf(SolidShape solid) {
        return switch (solid.form()) {
            case BOX -> Shape.rectangle(solid.size());
            case CIRCLE -> Shape.circle(solid.size().x() / 2);
            case WEDGE -> Shape.hull(requireNonNull(wedges.get(solid.size())));
        };
    }

    private void learn(int id) {
        PlacedTile placed = requireNonNull(catalog.tile(id));
        shapes.put(id, TileShapes.of(placed, catalog.map, false, false));
        shapesOnSolidLayer.put(id, TileShapes.of(placed, catalog.map, true, false));
        for (SolidShape solid : shapesOf(id, true)) {
            Vec2 size = solid.size();
            if (solid.form() == SolidShape.Form.WEDGE) {
                wedges.computeIfAbsent(size, this::wedge);
            }
            // Unlike a record's, a list's hash is the same on every JVM.
            fingerprint = 31 * fingerprint
                    + List.of(
                                    id,
                                    isSolid(id),
                                    solid.form().name(),
                                    solid.position().x(),
                                    solid.position().y(),
                                    size.x(),
                                    size.y(),
                                    solid.angle(),
                                    solid.oneWay())
                            .hashCode();
        }
    }

    private ConvexHull wedge(Vec2 size) {
        float depth = (size.x() + size.y()) / 2;
        List<Vec3> corners = Stream.of(Vec2.ZERO, new Vec2(size.x(), 0), new Vec2(0, size.y()))
                .flatMap(corner -> Stream.of(corner.withZ(-depth), corner.withZ(depth)))
                .toList();
        return ConvexHull.of(
                name() + ".slope." + Integer.toHexString(Float.floatToIntBits(size.x())) + "."
                        + Integer.toHexString(Float.floatToIntBits(size.y())),
                corners);
    }
}
