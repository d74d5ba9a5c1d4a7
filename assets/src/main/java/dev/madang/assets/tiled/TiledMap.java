package dev.madang.assets.tiled;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.internal.level.LevelBuilder;
import dev.madang.assets.internal.tiled.MapReader;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A map from the Tiled editor, in world units: +Y is up, and the map's bottom left is at the origin. An
 * infinite map is as large as the box around its tiles. Immutable; any thread, on a server too.
 *
 * <p>The rules load it and spawn its level:
 *
 * <pre>{@code
 * TiledMap map = TiledMap.load(Assets.beside(Valley.class).file(MAP)).get();
 * map.spawnInto(world());
 * start = map.object("start").center();
 * }</pre>
 *
 * @param type its class, or ""
 *
 * @param pixelsPerUnit the width of a cell in pixels, unless the map has a property of this name
 * @param parallaxOrigin where the middle of the view is when parallax moves no layer
 * @param layers all of them, from the back to the front, each group before its members
 */
public record TiledMap(
        AssetFile file,
        String type,
        CellLayout layout,
        float pixelsPerUnit,
        @Nullable Color background,
        Vec2 parallaxOrigin,
        Properties properties,
        List<Layer> layers) {
    private static final AssetReader<TiledMap> READER = MapReader::read;

    /**
     * Starts to load a map in XML or JSON, with its tilesets and templates. No image is decoded. {@link Asset#get}
     * waits for it, and throws if a file is missing, damaged or not supported.
     */
    public static Asset<TiledMap> load(AssetFile file) {
        return file.load(READER);
    }

    /** Returns how many cells it has along X. */
    public int columns() {
        return layout.columns();
    }

    /** Returns how many cells it has along Y. */
    public int rows() {
        return layout.rows();
    }

    /** Returns the size of the box around a cell, in world units. */
    public Vec2 cellSize() {
        return layout.cellSize();
    }

    /** Returns its top right corner, in world units. */
    public Vec2 size() {
        return layout.size();
    }

    /** Returns how far parallax moves a layer's picture while a point of the map is in the middle of the view. */
    public Vec2 parallaxShift(Layer layer, Vec2 viewCenter) {
        Vec2 moved = viewCenter.minus(parallaxOrigin);
        return new Vec2(
                (1 - layer.parallax().x()) * moved.x(), (1 - layer.parallax().y()) * moved.y());
    }

    /** Returns the layers of one kind, from the back to the front. */
    public <L extends Layer> List<L> layers(Class<L> kind) {
        return layers.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /**
     * Returns the first layer of a kind that has a name.
     *
     * @throws dev.madang.assets.AssetError if there is none; it lists those of that kind
     */
    public <L extends Layer> L layer(Class<L> kind, String name) {
        return layers(kind).stream()
                .filter(layer -> layer.name().equals(name))
                .findFirst()
                .orElseThrow(() -> file.error(
                        "there is no " + kind.getSimpleName() + " named \"" + name + "\"; there are " + layers(kind)));
    }

    /** Returns the objects of every layer. */
    public List<MapObject> objects() {
        return layers(ObjectLayer.class).stream()
                .flatMap(layer -> layer.objects().stream())
                .toList();
    }

    /**
     * Returns the first object that has a name.
     *
     * @throws dev.madang.assets.AssetError if there is none
     */
    public MapObject object(String name) {
        return objects().stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow(() -> file.error("there is no object named \"" + name + "\""));
    }

    /**
     * Builds the level: {@link Terrain} for all that is solid, and then, for each object that has a class, the prefab
     * of that name, at the object's centre and angle. An actor can {@link FromMap read its object}. Call it from the
     * rules' {@code beginPlay}. It leaves out a {@linkplain TileLayer#isLive live} layer.
     *
     * @throws dev.madang.assets.AssetError if a class names no prefab; nothing is spawned then
     */
    public void spawnInto(World world) {
        LevelBuilder.build(this, world, Terrain::setShape);
    }
}
