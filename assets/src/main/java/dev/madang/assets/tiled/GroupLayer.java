package dev.madang.assets.tiled;

/** A group of layers. Its members follow it in {@link TiledMap#layers}, and name it as their {@link Layer#group}. */
public final class GroupLayer extends Layer {
    GroupLayer(Head head) {
        super(head);
    }
}
