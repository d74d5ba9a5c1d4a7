package dev.madang.desktop.internal.image;

/** The pixels that sprites are cut from, top row first: those of a file, of code, or of the graphics driver. */
public abstract sealed class Raster permits Image, WrittenImage, DrawnImage {
    /** What every driver of OpenGL 3.3 takes in practice is larger, and this bounds the memory of a mistake. */
    private static final int MAX_OWN_SIDE = 8192;

    public final String name;
    public final int width;
    public final int height;

    /** Whether its pixels stay square when enlarged, whatever the camera's mode. */
    public boolean pixelated;

    Raster(String name, int width, int height) {
        this.name = name;
        this.width = width;
        this.height = height;
    }

    /** Returns the length of a side of a texture that a game makes, or refuses it. */
    static int ownSide(int pixels) {
        if (pixels < 1 || pixels > MAX_OWN_SIDE) {
            throw new IllegalArgumentException(
                    "A texture's side must be from 1 to " + MAX_OWN_SIDE + " pixels, but is " + pixels);
        }
        return pixels;
    }
}
