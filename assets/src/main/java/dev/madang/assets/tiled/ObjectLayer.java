package dev.madang.assets.tiled;

import dev.madang.assets.internal.tiled.LayerHeader;
import java.util.List;

/** A layer of freely placed shapes, tiles and text. */
public final class ObjectLayer extends Layer {
    private final List<MapObject> objects;

    ObjectLayer(LayerHeader header, List<MapObject> objects) {
        super(header);
        this.objects = objects;
    }

    /** Returns its objects in the order that they are drawn in. */
    public List<MapObject> objects() {
        return objects;
    }
}
