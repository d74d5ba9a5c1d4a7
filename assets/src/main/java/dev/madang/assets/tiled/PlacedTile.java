package dev.madang.assets.tiled;

import dev.madang.math.Vec2;

/**
 * A tile as a cell or an object shows it. Immutable; any thread.
 *
 * @param center the middle of the picture, in world units from the cell's bottom left or from the object's centre
 * @param size that of the picture once it is flipped, in world units
 * @param flipDiagonal swaps the bottom left and top right corners, before the other two flips
 */
public record PlacedTile(Tile tile, Vec2 center, Vec2 size, boolean flipX, boolean flipY, boolean flipDiagonal) {
    /** Tells whether it has any of the three flips. Tiled turns a tile by combining them. */
    public boolean isFlipped() {
        return flipX || flipY || flipDiagonal;
    }
}
