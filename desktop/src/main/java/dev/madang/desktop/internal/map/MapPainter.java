package dev.madang.desktop.internal.map;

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
import dev.madang.desktop.internal.backend.Viewport;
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
    }

    public void draw(Layer layer, double seconds, boolean withActors) {
        if (!layer.isVisible() || !begin(snapper)) {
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
        float reach = reaches.computeIfAbsent(layer, MapPainter::reachOf);
        // Where tiles are far below a pixel, one stands in for a square of them, so that the window bounds the work.
        int stride = (int) Math.min(
                Math.max(map.columns(), map.rows()),
                Math.max(
                        1,
                        1
                                / (Math.max(reach, Math.max(width, height))
                                        * writer.toPixels().largestScale())));
        if (stride > 1) {
            canvas.translate(layer.offset()).scale(stride);
            begin(snapper);
            drawSamples(layer, stride, seconds);
            return;
        }
        layer.forEachIn(
                (int) Math.ceil((snapper.left() - left - reach) / width),
                (int) Math.ceil((snapper.bottom() - bottom - reach) / height),
                (int) Math.floor((snapper.right() - left + reach) / width),
                (int) Math.floor((snapper.top() - bottom + reach) / height),
                (column, row, tile) ->
                        drawTile(snapper, tile, left + column * width, bottom + row * height, layer.tint(), seconds));
    }

    private void drawSamples(TileLayer layer, int stride, double seconds) {
        double width = map.cellSize().x();
        double height = map.cellSize().y();
        int firstColumn = (int) Math.max(0, snapper.left() / width);
        double lastColumn = Math.min(Math.rint(map.columns() / (double) stride), snapper.right() / width);
        double lastRow = Math.min(Math.rint(map.rows() / (double) stride), snapper.top() / height);
        for (int row = (int) Math.max(0, snapper.bottom() / height); row < lastRow; row++) {
            for (int column = firstColumn; column < lastColumn; column++) {
                PlacedTile tile = layer.at(column * stride, row * stride);
                if (tile != null) {
                    drawTile(snapper, tile, column * width, row * height, layer.tint(), seconds);
                }
            }
        }
    }

    private void drawTile(TileSnapper on, PlacedTile placed, double x, double y, Color tint, double seconds) {
        Vec2 size = placed.size();
        writer.addRegion(
                tint,
                sprites.of(placed.tile().imageAt(seconds)),
                on.fit(
                        x + placed.center().x(),
                        y + placed.center().y(),
                        placed.flipX() ? -size.x() : size.x(),
                        placed.flipY() ? -size.y() : size.y(),
                        placed.flipDiagonal()));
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
            drawTile(snapper, tile, center.x(), center.y(), tint, seconds);
            return;
        }
        canvas.push().translate(center).rotate(object.angle());
        if (text != null) {
            labels.computeIfAbsent(object, key -> new MapLabel(text, object.size(), fontFor(text)))
                    .draw(canvas, tint.alpha());
        } else if (tile != null && begin(turned)) {
            drawTile(turned, tile, 0, 0, tint, seconds);
        }
        canvas.pop();
    }

    private Font fontFor(MapText text) {
        return fonts.computeIfAbsent(
                List.of(text.fontFamily(), text.bold(), text.italic()), key -> MapLabel.fontFor(text));
    }

    private boolean begin(TileSnapper on) {
        Viewport window = writer.camera.viewport;
        return on.begin(writer.toPixels(), window.width(), window.height(), writer.camera.isPixelExact());
    }

    private static float reachOf(TileLayer layer) {
        float reach = 0;
        for (PlacedTile tile : layer.tiles()) {
            reach = Math.max(reach, Math.abs(tile.center().x()) + tile.size().x() / 2);
            reach = Math.max(reach, Math.abs(tile.center().y()) + tile.size().y() / 2);
        }
        return reach;
    }
}
