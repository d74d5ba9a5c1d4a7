package dev.madang.assets.internal.level;

import static dev.madang.assets.internal.level.TileShapes.ONE_WAY;
import static dev.madang.assets.internal.level.TileShapes.SOLID;

import dev.madang.assets.tiled.CellLayout;
import dev.madang.assets.tiled.FromMap;
import dev.madang.assets.tiled.Layer;
import dev.madang.assets.tiled.MapObject;
import dev.madang.assets.tiled.ObjectLayer;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.Terrain;
import dev.madang.assets.tiled.TileLayer;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.math.Vec2;
import dev.madang.world.Actor;
import dev.madang.world.Prefab;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** Decides what in a map is solid and what is an actor, and spawns both. */
public final class LevelBuilder {

    private record Spawn(Prefab<?> prefab, MapObject object) {}

    private final TiledMap map;
    private final SolidMerger merger;

    private LevelBuilder(TiledMap map) {
        this.map = map;
        merger = new SolidMerger(map.file());
    }

    public static void build(TiledMap map, World world, BiConsumer<Terrain, SolidShape> shapeTerrain) {
        List<Spawn> spawns = new ArrayList<>();
        for (MapObject object : map.objects()) {
            if (!object.type().isEmpty()) {
                spawns.add(new Spawn(prefabFor(object, map, world), object));
            }
        }
        for (SolidShape solid : new LevelBuilder(map).shapes()) {
            world.spawn(Terrain.class, terrain -> shapeTerrain.accept(terrain, solid));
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

    private List<SolidShape> shapes() {
        for (Layer layer : map.layers()) {
            // A layer with parallax is not drawn where its colliders would be.
            boolean mayBlock = layer.properties().bool(SOLID, layer.parallax().equals(Vec2.ONE));
            boolean allSolid = layer.properties().bool(SOLID, false);
            boolean allOneWay = layer.properties().bool(ONE_WAY, false);
            if (layer instanceof TileLayer tiles && mayBlock && !tiles.isLive()) {
                addCells(tiles, allSolid, allOneWay);
            } else if (layer instanceof ObjectLayer objects && mayBlock) {
                objects.objects().stream()
                        .filter(object -> object.type().isEmpty())
                        .forEach(object -> addObject(object, allSolid, allOneWay));
            }
        }
        return merger.merged();
    }

    private void addCells(TileLayer layer, boolean allSolid, boolean allOneWay) {
        Vec2 cell = map.cellSize();
        boolean square = map.layout().form() == CellLayout.Form.ORTHOGONAL;
        Map<PlacedTile, List<SolidShape>> known = new LinkedHashMap<>();
        layer.forEach((column, row, tile) -> {
            Vec2 corner = map.layout().center(column, row).minus(cell.times(0.5f));
            // Boxes must meet exactly to be merged, however far out they are.
            merger.add(
                    known.computeIfAbsent(tile, key -> TileShapes.of(tile, map, allSolid, allOneWay)),
                    layer.offset().x() + (square ? (double) column * cell.x() : corner.x()),
                    layer.offset().y() + (square ? (double) row * cell.y() : corner.y()));
        });
    }

    /** Shapes are cut near the origin, where floats are finest, and then moved. */
    private void addObject(MapObject object, boolean allSolid, boolean allOneWay) {
        boolean oneWay = object.properties().bool(ONE_WAY, allOneWay);
        ShapeDecomposer shapes = new ShapeDecomposer(map.file());
        PlacedTile placed = object.tile();
        if (placed != null
                && !placed.tile().shapes().isEmpty()
                && object.properties().bool(SOLID, true)) {
            UnaryOperator<Vec2> turned =
                    point -> TileShapes.place(placed, point).rotated(object.angle());
            placed.tile().shapes().forEach(shape -> shapes.add(shape, turned));
        } else if (object.properties().bool(SOLID, allSolid || oneWay)) {
            shapes.add(atOrigin(object), UnaryOperator.identity());
        }
        merger.add(shapes.list(oneWay), object.center().x(), object.center().y());
    }

    private static MapObject atOrigin(MapObject object) {
        List<Vec2> moved = object.points().stream()
                .map(point -> point.minus(object.center()))
                .toList();
        return new MapObject(
                object.id(),
                object.name(),
                object.type(),
                object.kind(),
                Vec2.ZERO,
                object.size(),
                object.angle(),
                moved,
                object.visible(),
                object.opacity(),
                object.tile(),
                object.text(),
                object.properties());
    }
}
