package dev.madang.desktop.internal.image;

import java.util.Objects;

/** An image that code writes. It notes which blocks change, so that only those go to the driver. Main thread only. */
public final class WrittenImage extends Raster {
    /** Takes a box of pixels, from the top left. */
    public interface BoxVisitor {
        void visit(int x, int y, int boxWidth, int boxHeight);
    }

    private static final int BLOCK = 32;

    /** RGBA with straight alpha. */
    private final int[] pixels;

    private final int blocksAcross;
    private final long[] blockRevisions;
    private long revision;

    public WrittenImage(int width, int height) {
        super("a pixel texture", ownSide(width), ownSide(height));
        pixels = new int[width * height];
        blocksAcross = (width + BLOCK - 1) / BLOCK;
        blockRevisions = new long[blocksAcross * ((height + BLOCK - 1) / BLOCK)];
    }

    public int get(int x, int y) {
        return pixels[indexOf(x, y)];
    }

    public void set(int x, int y, int rgba) {
        int index = indexOf(x, y);
        if (pixels[index] != rgba) {
            pixels[index] = rgba;
            blockRevisions[y / BLOCK * blocksAcross + x / BLOCK] = ++revision;
        }
    }

    /** Returns a number that rises with each change. At 0, every pixel is clear. */
    public long revision() {
        return revision;
    }

    /** Shows boxes that cover all that has changed since a revision. Blocks that adjoin in a row are one box. */
    public void forEachChangeSince(long since, BoxVisitor visitor) {
        for (int block = 0; since < revision && block < blockRevisions.length; block++) {
            if (blockRevisions[block] > since) {
                int x = block % blocksAcross * BLOCK;
                int y = block / blocksAcross * BLOCK;
                while ((block + 1) % blocksAcross != 0 && blockRevisions[block + 1] > since) {
                    block++;
                }
                int right = Math.min(width, (block % blocksAcross + 1) * BLOCK);
                visitor.visit(x, y, right - x, Math.min(BLOCK, height - y));
            }
        }
    }

    private int indexOf(int x, int y) {
        return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
    }
}
