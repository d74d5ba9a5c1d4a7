package dev.madang.assets.tiled;

import dev.madang.math.Vec2;
import dev.madang.world.Actor;
import dev.madang.world.Prefab;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Decides what in a map is solid and what is an actor, and spawns both. */
final class LevelBuilder {
    private static final String SOLID = "solid";

    private record Spawn(Prefab<?> prefab, MapObject object) {}

    private final TiledMap map;
    private final Solids solids;

    private LevelBuilder(TiledMap map) {
        this.map = map;
        solids = new Solids(map.file());
    }

    static void build(TiledMap map, World world) {
        List<Spawn> spawns = new ArrayList<>();
        for (MapObject object : map.objects()) {
            if (!object.type().isEmpty()) {
                spawns.add(new Spawn(prefabFor(object, map, world), object));
            }
        }
        for (Piece piece : new LevelBuilder(map).pieces()) {
            world.spawn(Terrain.class, terrain -> terrain.become(piece));
        }
        spawns.forEach(spawn -> world.spawn(spawn.prefab, actor -> setUp(actor, spawn.object)));
    }

    private static Prefab<?> prefabFor(MapObject object, TiledMap map, World world) {
        try {
            return world.prefab(object.type());
        } catch (IllegalArgumentException e) {
            throw map.file().error("the class of " + object + " must name a prefab. " + e.getMessage(), e);
        }
    }

    private static void setUp(Actor actor, MapObject object) {
        actor.transform().setPosition(object.center());
        actor.transform().setAngle(object.angle());
        if (actor instanceof FromMap reader) {
            reader.read(object);
        }
        actor.components(FromMap.class).forEach(reader -> reader.read(object));
    }

    private List<Piece> pieces() {
        for (Layer layer : map.layers()) {
            // A layer with parallax is not drawn where its colliders would be.
            boolean mayBlock = layer.properties().bool(SOLID, layer.parallax().equals(Vec2.ONE));
            boolean allSolid = layer.properties().bool(SOLID, false);
            if (layer instanceof TileLayer tiles && mayBlock) {
                addCells(tiles, allSolid);
            } else if (layer instanceof ObjectLayer objects && mayBlock) {
                objects.objects().stream()
                        .filter(object -> object.type().isEmpty())
                        .forEach(object -> addObject(object, allSolid));
            }
        }
        return solids.merged();
    }

    private void addCells(TileLayer layer, boolean allSolid) {
        Vec2 cell = map.cellSize();
        Map<PlacedTile, List<Piece>> known = new LinkedHashMap<>();
        layer.forEach((column, row, tile) -> solids.add(
                known.computeIfAbsent(tile, key -> piecesOf(tile, allSolid)),
                layer.offset().x() + (double) column * cell.x(),
                layer.offset().y() + (double) row * cell.y()));
    }

    private List<Piece> piecesOf(PlacedTile placed, boolean allSolid) {
        Pieces pieces = new Pieces(map.file());
        Tile tile = placed.tile();
        if (!tile.shapes().isEmpty() && tile.properties().bool(SOLID, true)) {
            tile.shapes().forEach(shape -> pieces.add(shape, placed::place));
        } else if (tile.properties().bool(SOLID, allSolid)) {
            pieces.box(
                    map.cellSize().times(0.5f),
                    new Vec2(map.cellSize().x(), 0),
                    map.cellSize().y());
        }
        return pieces.list();
    }

    /** Pieces are cut near the origin, where floats are finest, and then moved. */
    private void addObject(MapObject object, boolean allSolid) {
        Pieces pieces = new Pieces(map.file());
        PlacedTile placed = object.tile();
        if (placed != null
                && !placed.tile().shapes().isEmpty()
                && object.properties().bool(SOLID, true)) {
            UnaryOperator<Vec2> place = point -> placed.place(point).rotated(object.angle());
            placed.tile().shapes().forEach(shape -> pieces.add(shape, place));
        } else if (object.properties().bool(SOLID, allSolid)) {
            pieces.add(object.atOrigin(), UnaryOperator.identity());
        }
        solids.add(pieces.list(), object.center().x(), object.center().y());
    }
}
