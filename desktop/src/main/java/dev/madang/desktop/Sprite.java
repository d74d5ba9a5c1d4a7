package dev.madang.desktop;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.desktop.image.Image;
import dev.madang.engine.UserError;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/**
 * A picture for {@link Canvas#sprite}: an image, or a region of one. Lengths are the image's pixels, from its top left.
 * The image loads in the background, and what needs it waits for it. Immutable; any thread.
 */
public final class Sprite {
    /** For a size that is the image's, whatever that is after a reload. */
    private static final int WHOLE = 0;

    private static final int MAX_REACH = 0x7FFF;

    final Asset<Image> image;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    private Sprite(Asset<Image> image, int left, int top, int width, int height) {
        this.image = image;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /** Loads a PNG or a JPEG. */
    public static Sprite load(AssetFile file) {
        return new Sprite(file.load(Image.READER), 0, 0, WHOLE, WHOLE);
    }

    public int width() {
        return width == WHOLE ? image.get().width : width;
    }

    public int height() {
        return height == WHOLE ? image.get().height : height;
    }

    /** Returns a part of this. It never shows a pixel from outside that part, however it is scaled. */
    public Sprite region(int x, int y, int regionWidth, int regionHeight) {
        int mostX = width == WHOLE ? MAX_REACH : width;
        int mostY = height == WHOLE ? MAX_REACH : height;
        if (Math.min(x, y) < 0
                || Math.min(regionWidth, regionHeight) < 1
                || regionWidth > mostX - x
                || regionHeight > mostY - y) {
            throw outside(x, y, regionWidth, regionHeight, width(), height());
        }
        return new Sprite(image, left + x, top + y, regionWidth, regionHeight);
    }

    /** Cuts this into cells of one size, row by row from the top left. */
    public List<Sprite> sheet(int cellWidth, int cellHeight) {
        if (cellWidth < 1 || cellHeight < 1) {
            throw new IllegalArgumentException(
                    image.name() + ": a cell must be at least 1x1, not " + cellWidth + "x" + cellHeight);
        }
        return new AbstractList<>() {
            @Override
            public Sprite get(int index) {
                if (index < 0 || index >= size()) {
                    throw new IndexOutOfBoundsException(image.name() + " has " + size() + " cells of " + cellWidth + "x"
                            + cellHeight + ", so there is no cell " + index);
                }
                int columns = width() / cellWidth;
                return region(index % columns * cellWidth, index / columns * cellHeight, cellWidth, cellHeight);
            }

            @Override
            public int size() {
                return (width() / cellWidth) * (height() / cellHeight);
            }
        };
    }

    /** Tells whether another sprite is the same region of the same file. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Sprite that
                && image == that.image
                && left == that.left
                && top == that.top
                && width == that.width
                && height == that.height;
    }

    @Override
    public int hashCode() {
        return Objects.hash(image, left, top, width, height);
    }

    int packedPlace() {
        return left << 16 | top;
    }

    int packedSize(Image loaded) {
        if (width == WHOLE) {
            return loaded.width << 16 | loaded.height;
        }
        if (left + width > loaded.width || top + height > loaded.height) {
            throw outside(left, top, width, height, loaded.width, loaded.height);
        }
        return width << 16 | height;
    }

    private UserError outside(int x, int y, int regionWidth, int regionHeight, int wholeWidth, int wholeHeight) {
        return new UserError(image.name() + ": a region of " + regionWidth + "x" + regionHeight + " at (" + x + ", " + y
                + ") does not lie inside " + wholeWidth + "x" + wholeHeight + " pixels");
    }
}
