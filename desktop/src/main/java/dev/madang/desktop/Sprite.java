package dev.madang.desktop;

import dev.madang.UserError;
import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.image.Image;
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
    private final SpriteFile file;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    private Sprite(SpriteFile file, int left, int top, int width, int height) {
        image = file.image;
        this.file = file;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /** Loads a PNG, JPEG, BMP or GIF. */
    public static Sprite load(AssetFile file) {
        return new Sprite(SpriteFile.load(file), 0, 0, WHOLE, WHOLE);
    }

    public int width() {
        return width == WHOLE ? loaded().width : width;
    }

    public int height() {
        return height == WHOLE ? loaded().height : height;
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
        return new Sprite(file, left + x, top + y, regionWidth, regionHeight);
    }

    /**
     * Cuts this into cells of one size, row by row from the top left. If a reload shrinks the image, the list stays as
     * long as it was, and the cells that are gone draw nothing.
     */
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
                if (index < columns * (height() / cellHeight)) {
                    return region(index % columns * cellWidth, index / columns * cellHeight, cellWidth, cellHeight);
                }
                // The last cell of a size that had more cells cannot lie inside this one.
                SpriteFile.Size fullest = fullest();
                return region(
                        (fullest.width() / cellWidth - 1) * cellWidth,
                        (fullest.height() / cellHeight - 1) * cellHeight,
                        cellWidth,
                        cellHeight);
            }

            @Override
            public int size() {
                return width == WHOLE ? cellsIn(fullest()) : (width / cellWidth) * (height / cellHeight);
            }

            private SpriteFile.Size fullest() {
                List<SpriteFile.Size> sizes = file.sizes();
                SpriteFile.Size fullest = sizes.get(0);
                for (int i = 1; i < sizes.size(); i++) {
                    fullest = cellsIn(sizes.get(i)) > cellsIn(fullest) ? sizes.get(i) : fullest;
                }
                return fullest;
            }

            private int cellsIn(SpriteFile.Size size) {
                return (size.width() / cellWidth) * (size.height() / cellHeight);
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
        return width == WHOLE ? loaded.width << 16 | loaded.height : width << 16 | height;
    }

    /** Returns the image as it was last read, and waits for it if need be. */
    Image loaded() {
        return file.image();
    }

    /** Returns false if a reload has cut this region off its image, and throws if it never lay inside. */
    boolean liesIn(Image loaded) {
        if (left + width <= loaded.width && top + height <= loaded.height) {
            return true;
        }
        if (file.hasLost(left + width, top + height)) {
            return false;
        }
        throw outside(left, top, width, height, loaded.width, loaded.height);
    }

    private UserError outside(int x, int y, int regionWidth, int regionHeight, int wholeWidth, int wholeHeight) {
        return new UserError(image.name() + ": a region of " + regionWidth + "x" + regionHeight + " at (" + x + ", " + y
                + ") does not lie inside " + wholeWidth + "x" + wholeHeight + " pixels");
    }
}
