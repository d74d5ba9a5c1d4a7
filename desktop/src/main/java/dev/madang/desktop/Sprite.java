package dev.madang.desktop;

import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.image.SpriteFile;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.desktop.internal.image.SpriteSource;
import dev.madang.desktop.internal.image.Trim;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A picture for {@link Canvas#sprite}: an image, or a region of one. Lengths are the image's pixels, from its top left.
 * The image loads in the background, and what needs it waits for it. Immutable; any thread.
 *
 * <pre>{@code
 * private final Sprite picture = Sprite.load(asset("paint.png"));
 *
 * @Override
 * protected void update(Canvas canvas) {
 *     canvas.sprite(picture, 0, 0, 1, 1);
 * }
 * }</pre>
 */
public final class Sprite {

    private static final int MAX_REACH = 0x7FFF;

    final SpriteRegion region;

    /** Null unless it is a sheet's frame whose clear margins were cut off. */
    final @Nullable Trim trim;

    Sprite(SpriteRegion region, @Nullable Trim trim) {
        this.region = region;
        this.trim = trim;
    }

    private Sprite(SpriteSource file, int left, int top, int width, int height) {
        this(new SpriteRegion(file, left, top, width, height), null);
    }

    /**
     * Starts to load a PNG, JPEG, BMP or GIF, and does not wait for it. A damaged file fails where the sprite is first
     * used.
     */
    public static Sprite load(AssetFile file) {
        return new Sprite(SpriteFile.load(file), 0, 0, SpriteRegion.WHOLE, SpriteRegion.WHOLE);
    }

    /** Returns its width in the image's pixels. For a whole image that is still loading, this waits. */
    public int width() {
        if (trim != null) {
            return trim.wholeWidth();
        }
        return region.width() == SpriteRegion.WHOLE ? region.loaded().width : region.width();
    }

    /** Returns its height in the image's pixels. For a whole image that is still loading, this waits. */
    public int height() {
        if (trim != null) {
            return trim.wholeHeight();
        }
        return region.height() == SpriteRegion.WHOLE ? region.loaded().height : region.height();
    }

    /**
     * Returns a part of this. It never shows a pixel from outside that part, however it is scaled.
     *
     * @throws dev.madang.UserError if the part is empty or lies outside this; for a whole image, that may show only
     *     when it is drawn
     */
    public Sprite region(int x, int y, int regionWidth, int regionHeight) {
        requireUntrimmed();
        int mostX = region.width() == SpriteRegion.WHOLE ? MAX_REACH : region.width();
        int mostY = region.height() == SpriteRegion.WHOLE ? MAX_REACH : region.height();
        if (Math.min(x, y) < 0
                || Math.min(regionWidth, regionHeight) < 1
                || regionWidth > mostX - x
                || regionHeight > mostY - y) {
            throw region.outside(x, y, regionWidth, regionHeight, width(), height());
        }
        return new Sprite(region.file(), region.left() + x, region.top() + y, regionWidth, regionHeight);
    }

    /**
     * Cuts this into cells of one size, row by row from the top left. If a reload shrinks the image, the list stays as
     * long as it was, and the cells that are gone draw nothing.
     */
    public List<Sprite> sheet(int cellWidth, int cellHeight) {
        if (cellWidth < 1 || cellHeight < 1) {
            throw new IllegalArgumentException(
                    region.file().name() + ": a cell must be at least 1x1, not " + cellWidth + "x" + cellHeight);
        }
        return new AbstractList<>() {
            @Override
            public Sprite get(int index) {
                if (index < 0 || index >= size()) {
                    throw new IndexOutOfBoundsException(region.file().name() + " has " + size() + " cells of "
                            + cellWidth + "x" + cellHeight + ", so there is no cell " + index);
                }
                int columns = width() / cellWidth;
                if (index < columns * (height() / cellHeight)) {
                    return region(index % columns * cellWidth, index / columns * cellHeight, cellWidth, cellHeight);
                }
                // The last cell of a size that had more cells cannot lie inside this one.
                SpriteSource.Size fullest = fullest();
                return region(
                        (fullest.width() / cellWidth - 1) * cellWidth,
                        (fullest.height() / cellHeight - 1) * cellHeight,
                        cellWidth,
                        cellHeight);
            }

            @Override
            public int size() {
                return region.width() == SpriteRegion.WHOLE
                        ? cellsIn(fullest())
                        : (width() / cellWidth) * (height() / cellHeight);
            }

            private SpriteSource.Size fullest() {
                List<SpriteSource.Size> sizes = region.file().sizes();
                SpriteSource.Size fullest = sizes.get(0);
                for (int i = 1; i < sizes.size(); i++) {
                    fullest = cellsIn(sizes.get(i)) > cellsIn(fullest) ? sizes.get(i) : fullest;
                }
                return fullest;
            }

            private int cellsIn(SpriteSource.Size size) {
                return (size.width() / cellWidth) * (size.height() / cellHeight);
            }
        };
    }

    void requireUntrimmed() {
        if (trim != null) {
            throw new IllegalStateException(
                    region.file().name() + ": a trimmed frame cannot be cut up; export the sheet without trimming");
        }
    }

    /** Tells whether another sprite is the same region of the same file. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Sprite that && region.equals(that.region) && Objects.equals(trim, that.trim);
    }

    @Override
    public int hashCode() {
        return region.hashCode();
    }
}
