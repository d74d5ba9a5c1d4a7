package dev.madang.assets.internal.level;

import dev.madang.assets.tiled.CellLayout;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.Properties;
import dev.madang.assets.tiled.Tile;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.math.Vec2;
import java.util.List;

/** What is solid of one tile in a cell. */
public final class TileShapes {
    public static final String SOLID = "solid";
    public static final String ONE_WAY = "oneWay";

    private TileShapes() {}

    /** Returns its shapes, from the bottom left of the cell's box. The flags are its layer's properties. */
    public static List<SolidShape> of(PlacedTile placed, TiledMap map, boolean allSolid, boolean allOneWay) {
        ShapeDecomposer shapes = new ShapeDecomposer(map.file());
        Tile tile = placed.tile();
        Properties properties = tile.properties();
        boolean oneWay = properties.bool(ONE_WAY, allOneWay);
        Vec2 middle = map.cellSize().times(0.5f);
        if (!tile.shapes().isEmpty() && properties.bool(SOLID, true)) {
            tile.shapes().forEach(shape -> shapes.add(shape, point -> place(placed, point)));
        } else if (!properties.bool(SOLID, allSolid || oneWay)) {
            return List.of();
        } else if (map.layout().form() == CellLayout.Form.ORTHOGONAL) {
            shapes.box(middle, new Vec2(map.cellSize().x(), 0), map.cellSize().y());
        } else {
            shapes.polygon(map.layout().outline().stream().map(middle::plus).toList());
        }
        return shapes.list(oneWay);
    }

    /** Takes a point of one of a tile's shapes to where it is once placed, measured as {@link PlacedTile#center} is. */
    static Vec2 place(PlacedTile placed, Vec2 inTile) {
        float across = inTile.x() / placed.tile().size().x();
        float up = inTile.y() / placed.tile().size().y();
        float x = (placed.flipDiagonal() ? -up : across) * placed.size().x();
        float y = (placed.flipDiagonal() ? -across : up) * placed.size().y();
        Vec2 flipped = new Vec2(placed.flipX() ? -x : x, placed.flipY() ? -y : y);
        return placed.center().plus(placed.angle() == 0 ? flipped : flipped.rotated(placed.angle()));
    }
}
