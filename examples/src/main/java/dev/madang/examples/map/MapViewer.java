package dev.madang.examples.map;

import dev.madang.assets.tiled.MapObject;
import dev.madang.assets.tiled.ObjectLayer;
import dev.madang.assets.tiled.TileLayer;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.desktop.Key;
import dev.madang.desktop.MapView;
import dev.madang.math.Color;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** Shows a Tiled map. Drag or use the arrows to pan, and the wheel to zoom. F fits it, and O hides its shapes. */
public final class MapViewer extends Game2D {
    record Counts(String name, int filled, int flipped) {}

    private static final Color BACKGROUND = Color.hex(0x3A3F4A);
    private static final Color SHAPES = Color.hex(0xFFD166);
    private static final float ZOOM_PER_NOTCH = 1.2f;
    private static final float MOST_POINTS_PER_PIXEL = 64;

    @Parameters(paramLabel = "FILE", description = "A Tiled map, in XML or JSON")
    Path file = Path.of("");

    private @Nullable MapView view;
    private boolean fitted = true;
    private boolean showsShapes = true;
    /** The height that was asked for. The camera's own is rounded while it is pixel-exact. */
    private float height;

    @Override
    protected void start() {
        window().setTitle(file.toString());
        view = MapView.load(assets().file(file)).setShowsActors(true);
        // A map that cannot be read is reported before a window opens.
        view.map();
    }

    @Override
    protected void update(Canvas canvas) {
        if (view == null) {
            return;
        }
        TiledMap map = view.map();
        Color background = map.background();
        camera().setBackground(
                        background == null ? BACKGROUND : BACKGROUND.lerp(background.withAlpha(1), background.alpha()));
        moveCamera(map, canvas.screenSize());
        view.draw(canvas, time());
        showsShapes ^= input().justPressed(Key.O);
        if (showsShapes) {
            map.layers(ObjectLayer.class).stream()
                    .filter(ObjectLayer::isVisible)
                    .forEach(layer -> drawShapes(canvas, map, layer));
        }
    }

    @Override
    protected void report(Map<String, Object> game) {
        if (view != null) {
            game.put(
                    "layers",
                    view.map().layers(TileLayer.class).stream()
                            .map(layer -> new Counts(layer.name(), layer.filled(), layer.flipped()))
                            .toList());
        }
    }

    private void moveCamera(TiledMap map, Vec2 screen) {
        Vec2 pan = input().movement().times(deltaTime() * camera().height());
        if (input().isHeld(Key.MOUSE_LEFT)) {
            pan = pan.minus(input().mouseMotion().times(camera().height() / screen.y()));
        }
        fitted = input().justPressed(Key.F) || (fitted && pan.length() == 0 && input().wheel() == 0);

        float whole = Math.max(map.size().y(), map.size().x() * screen.y() / screen.x());
        float actualSize = screen.y() / map.pixelsPerUnit();
        if (fitted) {
            height = actualSize / whole >= 2 ? actualSize / (int) (actualSize / whole) : whole;
            camera().setCenter(map.size().times(0.5f));
        } else {
            float zoomed = height / (float) Math.pow(ZOOM_PER_NOTCH, input().wheel());
            height = Maths.clamp(zoomed, Math.min(whole, actualSize / MOST_POINTS_PER_PIXEL), 4 * whole);
        }
        Vec2 pointedAt = input().cursor();
        // Art that is much enlarged looks best with hard edges.
        camera().setHeight(height).setPixelExact(actualSize / height > 1.99f ? map.pixelsPerUnit() : 0);
        if (!fitted) {
            camera().setCenter(camera().center().plus(pan).plus(pointedAt.minus(input().cursor())));
        }
    }

    private void drawShapes(Canvas canvas, TiledMap map, ObjectLayer layer) {
        float line = 1.5f * camera().height() / canvas.screenSize().y();
        canvas.push().translate(map.parallaxShift(layer, camera().center()));
        for (MapObject object : layer.objects()) {
            if (!object.visible() || object.tile() != null || object.text() != null) {
                continue;
            }
            if (object.size().length() == 0) {
                canvas.point(SHAPES, object.center().x(), object.center().y());
            } else if (object.kind() == MapObject.Kind.POLYLINE) {
                canvas.path(SHAPES, line, object.outline());
            } else {
                canvas.strokePolygon(SHAPES, line, object.outline());
            }
        }
        canvas.pop();
    }

    public static void main(String[] args) {
        new MapViewer().run(args);
    }
}
