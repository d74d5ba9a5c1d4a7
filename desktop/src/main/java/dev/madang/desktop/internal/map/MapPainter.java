package dev.madang.desktop.internal.map;

import dev.madang.assets.tiled.CellLayout;
import dev.madang.assets.tiled.ImageLayer;
import dev.madang.assets.tiled.Layer;
import dev.madang.assets.tiled.MapImage;
import dev.madang.assets.tiled.MapObject;
import dev.madang.assets.tiled.MapText;
import dev.madang.assets.tiled.ObjectLayer;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.TileLayer;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.draw.TileSnapper;
import dev.madang.desktop.internal.image.Region;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Draws the layers of one reading of a map, and of each only what the window shows. */
public final class MapPainter {
    /** A repeated image is drawn at least this many pixels long, so that the window bounds the number of copies. */
    private static final float SHORTEST_COPY = 2;

    public final TiledMap map;
    public final MapSprites sprites;
    public final Canvas canvas;
    private final CanvasWriter writer;
    private final CellPainter cells;

    private final TileSnapper snapper = new TileSnapper();
    private final TileSnapper turned = new TileSnapper();
    /** How far from its cell's corner a layer's largest tile goes. */
    private final Map<TileLayer, Float> reaches = new HashMap<>();

    private final IdentityHashMap<MapObject, MapLabel> labels = new IdentityHashMap<>();
    private final Map<List<Object>, Font> fonts = new HashMap<>();

    public MapPainter(TiledMap map, Canvas canvas, CanvasWriter writer) {
        this.canvas = canvas;
        this.writer = writer;
        this.map = map;
        sprites = new MapSprites(map);
        cells = new CellPainter(canvas, writer, sprites);
    }

    public void draw(Layer layer, double seconds, boolean withActors) {
        if (!layer.isVisible()
                || (layer instanceof TileLayer tiles && tiles.isLive() && !withActors)
                || !begin(snapper)) {
            return;
        }
        Vec2 viewCenter = new Vec2(
                (float) (snapper.left() + snapper.right()) / 2, (float) (snapper.bottom() + snapper.top()) / 2);
        canvas.push().translate(map.parallaxShift(layer, viewCenter));
        begin(snapper);
        if (layer instanceof TileLayer tiles) {
            drawCells(tiles, seconds);
        } else if (layer instanceof ImageLayer picture) {
            drawImage(picture);
        } else if (layer instanceof ObjectLayer objects) {
            for (MapObject object : objects.objects()) {
                if (object.visible() && (withActors || object.type().isEmpty())) {
                    drawObject(object, layer.tint(), seconds);
                }
            }
        }
        canvas.pop();
    }

    private void drawCells(TileLayer layer, double seconds) {
        double width = map.cellSize().x();
        double height = map.cellSize().y();
        double left = layer.offset().x();
        double bottom = layer.offset().y();
        float reach = reaches.computeIfAbsent(layer, key -> CellPainter.reachOf(layer.tiles()));
        boolean tiny =
                Math.max(reach, Math.max(width, height)) * writer.toPixels().largestScale() <= 0.5;
        if (tiny || map.layout().form() != CellLayout.Form.ORTHOGONAL) {
            canvas.translate(layer.offset());
            cells.draw(map.layout(), layer::at, reach, layer.tint(), seconds);
            return;
        }
        // Only an orthogonal map has a render order of its own.
        layer.forEachIn(
                (int) Math.ceil((snapper.left() - left - reach) / width),
                (int) Math.ceil((snapper.bottom() - bottom - reach) / height),
                (int) Math.floor((snapper.right() - left + reach) / width),
                (int) Math.floor((snapper.top() - bottom + reach) / height),
                (column, row, tile) -> cells.drawTile(
                        snapper, tile, left + column * width, bottom + row * height, layer.tint(), seconds));
    }

    private void drawImage(ImageLayer layer) {
        MapImage image = layer.image();
        if (image == null) {
            return;
        }
        Region sprite = sprites.of(image);
        double shortest = SHORTEST_COPY / writer.toPixels().largestScale();
        double width = Math.max(sprite.width() / (double) map.pixelsPerUnit(), layer.repeatsX() ? shortest : 0);
        double height = Math.max(sprite.height() / (double) map.pixelsPerUnit(), layer.repeatsY() ? shortest : 0);
        double left = layer.topLeft().x();
        double bottom = layer.topLeft().y() - height;
        int columns = 1;
        int rows = 1;
        if (layer.repeatsX()) {
            left += width * Math.floor((snapper.left() - left) / width);
            columns = (int) Math.ceil((snapper.right() - left) / width);
        }
        if (layer.repeatsY()) {
            bottom += height * Math.floor((snapper.bottom() - bottom) / height);
            rows = (int) Math.ceil((snapper.top() - bottom) / height);
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                double x = left + (column + 0.5) * width;
                double y = bottom + (row + 0.5) * height;
                writer.addRegion(layer.tint(), sprite, snapper.fit(x, y, width, height, false));
            }
        }
    }

    private void drawObject(MapObject object, Color layerTint, double seconds) {
        PlacedTile tile = object.tile();
        MapText text = object.text();
        Vec2 center = object.center();
        // Text that has no box is not clipped, and may go anywhere.
        boolean boxed = object.size().x() > 0 && object.size().y() > 0;
        if ((tile == null && text == null)
                || (boxed && !snapper.sees(center.x(), center.y(), object.size().length() / 2))) {
            return;
        }
        Color tint = object.opacity() == 1 ? layerTint : layerTint.withAlpha(layerTint.alpha() * object.opacity());
        if (tile != null && object.angle() == 0) {
            cells.drawTile(snapper, tile, center.x(), center.y(), tint, seconds);
            return;
        }
        canvas.push().translate(center).rotate(object.angle());
        if (text != null) {
            labels.computeIfAbsent(object, key -> new MapLabel(text, object.size(), fontFor(text)))
                    .draw(canvas, tint.alpha());
        } else if (tile != null && begin(turned)) {
            cells.drawTile(turned, tile, 0, 0, tint, seconds);
        }
        canvas.pop();
    }

    private Font fontFor(MapText text) {
        return fonts.computeIfAbsent(
                List.of(text.fontFamily(), text.bold(), text.italic()), key -> MapLabel.fontFor(text));
    }

    private boolean begin(TileSnapper on) {
        return cells.begin(on);
    }
}
