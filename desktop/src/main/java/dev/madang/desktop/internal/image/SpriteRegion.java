package dev.madang.desktop.internal.image;

import dev.madang.UserError;

/**
 * The part of an image that a sprite shows, in pixels from its top left. A width and a height of {@link #WHOLE} stand for
 * the image's own, whatever they are after a reload. Any thread.
 */
public record SpriteRegion(SpriteSource file, int left, int top, int width, int height) {
    public static final int WHOLE = 0;

    public static SpriteRegion whole(Raster texture) {
        return new SpriteRegion(new SpriteSource.Fixed(texture), 0, 0, WHOLE, WHOLE);
    }

    public int packedPlace() {
        return left << 16 | top;
    }

    public int packedSize(Raster loaded) {
        return width == WHOLE ? loaded.width << 16 | loaded.height : width << 16 | height;
    }

    /** Returns the image as it was last read, and waits for it if need be. */
    public Raster loaded() {
        return file.image();
    }

    /** Returns false if a reload has cut this region off its image, and throws if it never lay inside. */
    public boolean liesIn(Raster loaded) {
        if (left + width <= loaded.width && top + height <= loaded.height) {
            return true;
        }
        if (file.hasLost(left + width, top + height)) {
            return false;
        }
        throw outside(left, top, width, height, loaded.width, loaded.height);
    }

    /** Tells whether this is a whole image that had at least some size before a reload. */
    public boolean hasShrunkFrom(long leastWidth, long leastHeight) {
        return width == WHOLE && file.hasLost(leastWidth, leastHeight);
    }

    public UserError outside(int x, int y, int regionWidth, int regionHeight, int wholeWidth, int wholeHeight) {
        return new UserError(file.name() + ": a region of " + regionWidth + "x" + regionHeight + " at (" + x + ", " + y
                + ") does not lie inside " + wholeWidth + "x" + wholeHeight + " pixels");
    }
}
