package dev.madang.assets.tiled;

import java.util.List;

/** A layer of freely placed shapes, tiles and text. */
public final class ObjectLayer extends Layer {
    private final List<MapObject> objects;

    ObjectLayer(Head head, List<MapObject> objects) {
        super(head);
        this.objects = objects;
    }

    /** Returns its objects in the order that they are drawn in. */
    public List<MapObject> objects() {
        return objects;
    }
}
