package dev.madang.desktop.internal.draw;

import dev.madang.UserError;
import dev.madang.desktop.graphics.NineSlice;
import dev.madang.desktop.internal.image.Raster;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.math.Color;

/** Cuts a nine-slice into its parts. They meet on whole pixels where the canvas is upright, so no seam shows. */
public final class NineSlicer {
    /** The four lines that cut one axis, in the image and on the canvas. */
    private static final class Cuts {
        final int[] texels = new int[4];
        final double[] places = new double[4];

        void set(int start, int length, int before, int after, double from, double span, float pixelSize) {
            texels[0] = start;
            texels[1] = start + before;
            texels[2] = start + length - after;
            texels[3] = start + length;
            // In a box that is too small for them, the borders shrink together.
            double unit = Math.copySign(Math.min(pixelSize, Math.abs(span) / Math.max(1, before + after)), span);
            places[0] = from;
            places[1] = from + before * unit;
            places[2] = from + span - after * unit;
            places[3] = from + span;
        }

        double span(int part) {
            return places[part + 1] - places[part];
        }

        double middle(int part) {
            return (places[part] + places[part + 1]) / 2;
        }

        int length(int part) {
            return texels[part + 1] - texels[part];
        }
    }

    private final CanvasWriter writer;
    private final TileSnapper snapper = new TileSnapper();
    private final Cuts across = new Cuts();
    private final Cuts down = new Cuts();

    public NineSlicer(CanvasWriter writer) {
        this.writer = writer;
    }

    /** Draws it in a box whose centre is at (x, y). */
    public void draw(Color tint, NineSlice slice, SpriteRegion region, float x, float y, float width, float height) {
        Raster image = region.loaded();
        if (!region.liesIn(image) || !leavesMiddle(slice, region) || !snapper.begin(writer.toPixels(), 1, 1, true)) {
            return;
        }
        float unit = slice.pixelSize();
        across.set(region.left(), slice.sprite().width(), slice.left(), slice.right(), x - width / 2.0, width, unit);
        down.set(region.top(), slice.sprite().height(), slice.top(), slice.bottom(), y + height / 2.0, -height, unit);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                if (across.length(column) > 0 && down.length(row) > 0) {
                    writer.addRegion(
                            tint,
                            image,
                            across.texels[column] << 16 | down.texels[row],
                            across.length(column) << 16 | down.length(row),
                            snapper.fit(
                                    across.middle(column),
                                    down.middle(row),
                                    across.span(column),
                                    -down.span(row),
                                    false));
                }
            }
        }
    }

    /** Returns false if a reload has made the image too small, and throws if it always was. */
    private static boolean leavesMiddle(NineSlice slice, SpriteRegion region) {
        long borderWidth = (long) slice.left() + slice.right();
        long borderHeight = (long) slice.top() + slice.bottom();
        int width = slice.sprite().width();
        int height = slice.sprite().height();
        if (borderWidth < width && borderHeight < height) {
            return true;
        }
        if (region.hasShrunkFrom(borderWidth + 1, borderHeight + 1)) {
            return false;
        }
        throw new UserError(region.loaded().name + ": borders of " + borderWidth + " across and " + borderHeight
                + " down leave no middle in " + width + "x" + height + " pixels; make them narrower");
    }
}
