package dev.madang.assets.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.math.Color;
import org.jspecify.annotations.Nullable;

/**
 * A region of an image file, in its pixels from the top left. A width and height of 0 stand for all of it. A
 * tile that its image does not reach has a region outside the image, and is not drawn.
 *
 * @param transparent the colour that is to be drawn as clear
 */
public record MapImage(AssetFile file, @Nullable Color transparent, int x, int y, int width, int height) {}
