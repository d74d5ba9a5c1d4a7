package dev.madang.assets.tiled;

import dev.madang.math.Vec2;

/**
 * A tile as a cell or an object shows it. Immutable; any thread.
 *
 * @param center the middle of the picture, in world units from the cell's bottom left or from the object's centre
 * @param size that of the picture once it is flipped, in world units
 * @param flipDiagonal swaps the bottom left and top right corners, before the other two flips
 * @param angle degrees counter-clockwise, after the flips; only a hexagonal map's cells have one
 * @param id Tiled's global id, with the flips in its top four bits; what a {@link TileMap}'s cell holds
 */
public record PlacedTile(
        Tile tile, Vec2 center, Vec2 size, boolean flipX, boolean flipY, boolean flipDiagonal, float angle, int id) {
    /** Tells whether it is flipped or turned. Tiled turns a square tile by combining flips. */
    public boolean isFlipped() {
        return flipX || flipY || flipDiagonal || angle != 0;
    }
}
