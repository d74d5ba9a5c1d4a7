package dev.madang.assets.tiled;

import dev.madang.assets.internal.tiled.LayerHeader;

/** A group of layers. Its members follow it in {@link TiledMap#layers}, and name it as their {@link Layer#group}. */
public final class GroupLayer extends Layer {
    GroupLayer(LayerHeader header) {
        super(header);
    }
}
