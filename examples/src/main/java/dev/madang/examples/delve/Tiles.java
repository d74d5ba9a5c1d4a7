package dev.madang.examples.delve;

import dev.madang.assets.Assets;
import dev.madang.assets.tiled.TileSet;

/** What caves are made of. A cell is one metre wide, so a point in the world is also a point on the grid. */
final class Tiles {
    static final TileSet SET =
            TileSet.read("delve.tiles", Assets.beside(Tiles.class).file("camp.tmx"));
    static final int ORE = SET.idOf("Ore");
    static final int STAIRS = SET.idOf("Stairs");

    private Tiles() {}
}
