package dev.madang.desktop;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.tiled.Layer;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.desktop.internal.map.MapPainter;
import dev.madang.desktop.internal.map.MapSprites;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a Tiled map, and follows its files as they change. Keep it in a field. Main thread only. */
public final class MapView {
    /** Starts a map's images as soon as it is read, so that the loading screen waits for them too. */
    private static final AssetReader<Boolean> IMAGES = file -> {
        var unused = new MapSprites(TiledMap.load(file).get());
        return true;
    };

    private final Asset<TiledMap> asset;
    private @Nullable MapPainter painter;
    private boolean showsActors;

    private MapView(Asset<TiledMap> asset) {
        this.asset = asset;
    }

    /** Loads a map and its images in the background. What needs them waits for them. */
    public static MapView load(AssetFile file) {
        MapView view = new MapView(TiledMap.load(file));
        file.load(IMAGES);
        return view;
    }

    /** Returns the map as it was last read. */
    public TiledMap map() {
        return asset.get();
    }

    /** Also draws the objects that have a class, and live layers. At first it leaves them to the views of the actors that they become. */
    public MapView setShowsActors(boolean showsActors) {
        this.showsActors = showsActors;
        return this;
    }

    /**
     * Draws the visible tiles, images and text, from the back to the front, with the map's bottom left at the origin.
     *
     * @param seconds the time for animated tiles
     * @param layers the names of the layers and groups to draw; with none, it draws them all
     * @throws dev.madang.assets.AssetError if a name is no layer's
     */
    @SuppressWarnings("ReferenceEquality") // A reload makes a new map.
    public void draw(Canvas canvas, double seconds, String... layers) {
        TiledMap map = map();
        if (painter == null || painter.map != map || painter.canvas != canvas) {
            painter = new MapPainter(map, canvas, canvas.writer);
        }
        painter.sprites.refresh();
        List<String> names = Arrays.asList(layers);
        names.forEach(name -> map.layer(Layer.class, name));
        for (Layer layer : map.layers()) {
            if (names.isEmpty() || isAmong(layer, names)) {
                painter.draw(layer, seconds, showsActors);
            }
        }
    }

    private static boolean isAmong(@Nullable Layer layer, List<String> names) {
        return layer != null && (names.contains(layer.name()) || isAmong(layer.group(), names));
    }
}
