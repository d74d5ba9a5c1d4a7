package dev.madang.desktop.internal.image;

/** An image that a canvas draws into. Only the graphics driver has its pixels. */
public final class DrawnImage extends Raster {
    public DrawnImage(int width, int height) {
        super("a render texture", ownSide(width), ownSide(height));
    }
}
