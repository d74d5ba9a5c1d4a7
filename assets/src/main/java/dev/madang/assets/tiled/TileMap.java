package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.TileChunk.SIDE;
import static java.util.Objects.requireNonNull;

import dev.madang.assets.AssetError;
import dev.madang.assets.internal.level.SolidShape;
import dev.madang.assets.internal.level.TileShapes;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.state.Grid;
import dev.madang.state.Replicated;
import dev.madang.state.ServerOnly;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One layer of tiles that can change while playing. It is state: it is saved and rewound, a client gets the part near its player, and
 * an edit by predicted code shows there at once. Colliders follow each edit. A {@code TileView} draws it. World's thread only.
 *
 * <p>As a {@link Grid}, each cell gives its {@linkplain TileSet tile's number}. On a client, a cell that is out of range is empty, and an
 * edit of it does nothing.
 */
public final class TileMap extends Actor implements Grid<Integer> {
    /** The most cells that a map can have: 2,048 by 2,048. */
    public static final int MAX_CELLS = 1 << 22;

    @Replicated
    @Nullable
    TileSet tileSet;

    @Replicated
    CellLayout layout = new CellLayout(CellLayout.Form.ORTHOGONAL, 0, 0, Vec2.ONE, 0, 0);

    /** The property {@code solid} of the layer that it came from, if that has one. */
    @Replicated
    @Nullable
    Boolean solid;

    @Replicated
    int collisionLayer;

    @ServerOnly
    float range = 40;

    @ServerOnly
    long spawnTick;

    private final transient CellMirror mirror = new CellMirror();

    /** The chunks whose colliders are out of date, while a batch runs. */
    private final transient Set<TileChunk> edited = new LinkedHashSet<>();

    private transient int batches;

    TileMap() {
        add(new ChunkIndex.Link());
    }

    /**
     * Spawns an empty map, with its bottom left at the origin. Its cells have the shape of those of the tile set's file. Server only.
     *
     * @throws IllegalArgumentException if a side is less than 1, or there would be more than {@link #MAX_CELLS}
     */
    public static TileMap spawn(World world, TileSet tiles, int columns, int rows) {
        if (columns < 1 || rows < 1 || (long) columns * rows > MAX_CELLS) {
            throw new IllegalArgumentException("A TileMap needs sides from 1, and at most " + MAX_CELLS
                    + " cells, but is " + columns + " by " + rows);
        }
        TileMap map = world.spawn(TileMap.class, each -> {
            each.setOwner(null);
            each.spawnTick = world.tick();
            each.tileSet = tiles;
            each.layout = tiles.catalog.map.layout().withSize(columns, rows);
        });
        for (int y = 0; y < rows && world.hasAuthority(); y += SIDE) {
            for (int x = 0; x < columns; x += SIDE) {
                map.spawnChunk(new Cell(x, y));
            }
        }
        return map;
    }

    /**
     * Spawns a copy of a layer of the Tiled map that a tile set was read from. Server only.
     *
     * @throws AssetError if there is no such layer, it is not {@linkplain TileLayer#isLive live}, or it is tinted, one-way or has parallax
     */
    public static TileMap spawn(World world, TileSet tiles, String layerName) {
        TiledMap source = tiles.catalog.map;
        TileLayer layer = source.layer(TileLayer.class, layerName);
        if (!layer.isLive()) {
            throw source.file()
                    .error(
                            "give the layer \"" + layerName
                                    + "\" the boolean property \"live\", so that it is not also built and drawn as it is in the file");
        }
        if (layer.properties().bool(TileShapes.ONE_WAY, false)
                || !layer.tint().equals(Colors.WHITE)
                || !layer.parallax().equals(Vec2.ONE)) {
            throw source.file()
                    .error(
                            "the live layer \"" + layerName
                                    + "\" cannot have a tint, an opacity, parallax or the property \"oneWay\"; put \"oneWay\" on its tiles");
        }
        TileMap map = spawn(world, tiles, source.columns(), source.rows());
        map.transform().setPosition(layer.offset());
        map.solid =
                layer.properties().has(TileShapes.SOLID) ? layer.properties().bool(TileShapes.SOLID, false) : null;
        map.batch(() ->
                layer.forEach((x, y, placed) -> map.write(x, y, placed.id(), tiles.terrains.ofTile(placed.id()))));
        return map;
    }

    /** Returns the tiles that it is made of. */
    public TileSet tileSet() {
        return requireNonNull(tileSet, "make a TileMap with TileMap.spawn");
    }

    /** Returns where its cells are, in its own space. */
    public CellLayout layout() {
        return layout;
    }

    @Override
    public int width() {
        return layout.columns();
    }

    @Override
    public int height() {
        return layout.rows();
    }

    @Override
    public Integer get(int x, int y) {
        return cells(x, y).tile(x, y);
    }

    /** Returns the name of the terrain that a cell has been painted with, or "". */
    public String terrain(int x, int y) {
        return tileSet().terrains.nameOf(cells(x, y).terrain(x, y));
    }

    /** Tells whether a cell blocks from all sides, in part or whole. One off the map does. */
    public boolean isSolid(int x, int y) {
        List<SolidShape> shapes = contains(x, y) ? shapesOf(get(x, y)) : null;
        return shapes == null || (!shapes.isEmpty() && !shapes.get(0).oneWay());
    }

    /** Returns the cell at a point in the world, which may be off the map. */
    public Cell cellAt(Vec2 point) {
        return layout.cellAt(transform().toLocal(point.withZ(0)).xy());
    }

    /** Returns the middle of a cell, in the world. */
    public Vec2 center(int x, int y) {
        return transform().toWorld(layout.center(x, y).withZ(0)).xy();
    }

    /** Visits every cell, row by row from the bottom. */
    public void forEachCell(Grid.CellVisitor visitor) {
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                visitor.visit(x, y);
            }
        }
    }

    /**
     * Puts one tile in a cell, or none given 0. The cell then has no terrain, and the terrains around it end there.
     *
     * @throws IndexOutOfBoundsException if the place is off the map
     * @throws IllegalArgumentException if there is no such tile
     */
    public void set(int x, int y, int tile) {
        tileSet().tile(tile);
        edit(x, y, tile, 0);
    }

    /**
     * Gives a cell one of the tile set's terrains, and chooses the tiles that fit, for it and for its neighbours.
     *
     * @throws AssetError if there is no terrain of that name
     */
    public void paint(int x, int y, String terrain) {
        edit(x, y, 0, tileSet().terrains.numberOf(terrain));
    }

    /** Empties a cell, as {@code set(x, y, 0)} does. */
    public void erase(int x, int y) {
        set(x, y, 0);
    }

    /** Runs code that makes many edits, as to generate a level, and builds the colliders once at its end. */
    public void batch(Runnable edits) {
        batches++;
        try {
            edits.run();
        } finally {
            if (--batches == 0) {
                edited.forEach(chunk -> chunk.rebuildColliders(this));
                edited.clear();
            }
        }
    }

    /** Puts all its colliders on one of the physics' layers, from 0, the default, to 31. Server only. */
    public TileMap setCollisionLayer(int layer) {
        collisionLayer = new Collider().setLayer(layer).layer();
        for (int y = 0; y < height(); y += SIDE) {
            for (int x = 0; x < width(); x += SIDE) {
                Optional.ofNullable(chunkAt(x, y)).ifPresent(chunk -> chunk.rebuildColliders(this));
            }
        }
        return this;
    }

    /**
     * Sets within how many cells' widths of its player a client has every cell: 40 by default. Call it in the tick that spawns the
     * map, which must not be scaled up later. Server only.
     *
     * @throws IllegalStateException in a later tick
     */
    public TileMap setRange(float cells) {
        if (!(cells > 0 && Float.isFinite(cells))) {
            throw new IllegalArgumentException("The range of a TileMap must be positive and finite, but is " + cells);
        }
        if (world().tick() != spawnTick) {
            throw new IllegalStateException(
                    "The range of a TileMap cannot change; call setRange right after spawning it");
        }
        range = cells;
        return this;
    }

    @Override
    public long revision() {
        return cells().log.revision();
    }

    @Override
    public boolean forEachChangeSince(long revision, CellVisitor visitor) {
        return cells().log.forEachSince(revision, width(), visitor);
    }

    List<SolidShape> shapesOf(int tile) {
        return tile == 0 || Objects.equals(solid, false) ? List.of() : tileSet().shapesOf(tile, solid != null);
    }

    /** A client is sent a chunk whose middle is within this many metres, less the slack with which interest is kept up. */
    float chunkRadius() {
        Vec3 scale = transform().worldScale();
        float cell = Math.max(layout.cellSize().x(), layout.cellSize().y());
        return 1.1f * (range + 0.75f * SIDE) * cell * Math.max(Math.abs(scale.x()), Math.abs(scale.y()));
    }

    private void spawnChunk(Cell first) {
        world().spawn(TileChunk.class, chunk -> {
            chunk.setOwner(null);
            chunk.map = Ref.to(this);
            chunk.first = first;
            chunk.transform().setParent(this);
            chunk.transform()
                    .setPosition(layout.center(first.x() + SIDE / 2, first.y() + SIDE / 2)
                            .minus(layout.cellSize().times(0.5f)));
        });
    }

    private void edit(int x, int y, int tile, int terrain) {
        int before = cells(x, y).terrain(x, y);
        batch(() -> {
            if (write(x, y, tile, terrain) && (before != 0 || terrain != 0)) {
                if (tile == 0) {
                    retile(new Cell(x, y), terrain != 0 ? terrain : before);
                }
                for (Cell step : Terrains.STEPS) {
                    Cell neighbour = layout.beside(x, y, step.x(), step.y());
                    retile(neighbour, before);
                    if (terrain != before) {
                        retile(neighbour, terrain);
                    }
                }
            }
        });
    }

    /** Beyond the map's edge a cell's own terrain goes on, so that a wall there shows no end. */
    private void retile(Cell cell, int edited) {
        if (!contains(cell.x(), cell.y())) {
            return;
        }
        int terrain = mirror.terrain(cell.x(), cell.y());
        int[] around = new int[Terrains.STEPS.size()];
        for (int place = 0; place < around.length; place++) {
            Cell step = Terrains.STEPS.get(place);
            Cell other = layout.beside(cell.x(), cell.y(), step.x(), step.y());
            around[place] = contains(other.x(), other.y()) ? mirror.terrain(other.x(), other.y()) : terrain;
        }
        int tile = tileSet().terrains.choose(cell, terrain, mirror.tile(cell.x(), cell.y()), around, edited);
        if (tile != Terrains.UNCHANGED) {
            write(cell.x(), cell.y(), tile, terrain);
        }
    }

    /** Returns whether this process has the cell. Call it in a batch. */
    private boolean write(int x, int y, int tile, int terrain) {
        int before = get(x, y);
        if (before == tile && mirror.terrain(x, y) == terrain) {
            return mirror.chunkId(x, y) != 0;
        }
        TileChunk chunk = chunkAt(x, y);
        if (chunk != null) {
            chunk.tiles.set(x % SIDE, y % SIDE, tile);
            chunk.terrains.set(x % SIDE, y % SIDE, terrain);
            mirror.set(x, y, tile, terrain);
            if (!shapesOf(before).equals(shapesOf(tile))) {
                edited.add(chunk);
            }
        }
        return chunk != null;
    }

    private @Nullable TileChunk chunkAt(int x, int y) {
        return Ref.<TileChunk>withId(cells().chunkId(x, y)).get(world());
    }

    private CellMirror cells(int x, int y) {
        if (!contains(x, y)) {
            throw new IndexOutOfBoundsException(
                    "(" + x + ", " + y + ") is off a TileMap of " + width() + " by " + height());
        }
        return cells();
    }

    private CellMirror cells() {
        ChunkIndex.of(world()).update(this, mirror);
        return mirror;
    }
}
