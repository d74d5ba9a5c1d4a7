package dev.madang.desktop.internal.light;

import dev.madang.desktop.internal.image.WrittenImage;
import java.util.BitSet;

/** What is known and in sight, and an image that fades towards it. Only the cells that are fading cost anything. */
public final class FogCells {
    /** It has a border of one cell that is never seen, which stands for all that lies outside. */
    public final WrittenImage image;

    private final int width;
    private final BitSet known = new BitSet();
    private final BitSet inSight = new BitSet();
    private final BitSet fading = new BitSet();
    /** The part of a step of 1/255 that earlier frames were too short for. */
    private float carried;

    public FogCells(int width, int height) {
        this.width = width;
        image = new WrittenImage(width + 2, height + 2);
    }

    public boolean isKnown(int x, int y) {
        return known.get(y * width + x);
    }

    public boolean isInSight(int x, int y) {
        return inSight.get(y * width + x);
    }

    public void reveal(int x, int y, boolean seen) {
        int cell = y * width + x;
        known.set(cell);
        fading.set(cell);
        if (seen) {
            inSight.set(cell);
        }
    }

    public void clearSight() {
        fading.or(inSight);
        inSight.clear();
    }

    public void forget() {
        inSight.clear();
        fading.or(known);
        known.clear();
        fade(1);
    }

    /** Moves each cell a share of the whole way from hidden to shown, or back. */
    public void fade(float share) {
        carried += 255 * Math.min(share, 1);
        int step = (int) carried;
        carried -= step;
        for (int cell = fading.nextSetBit(0); cell >= 0; cell = fading.nextSetBit(cell + 1)) {
            int x = cell % width + 1;
            int y = cell / width + 1;
            int before = image.get(x, y);
            int red = towards(before >>> 24, known.get(cell), step);
            int green = towards(before >>> 16 & 0xFF, inSight.get(cell), step);
            int after = red << 24 | green << 16 | 0xFF;
            image.set(x, y, after);
            if (after == before && step > 0) {
                fading.clear(cell);
            }
        }
    }

    private static int towards(int level, boolean full, int step) {
        return full ? Math.min(255, level + step) : Math.max(0, level - step);
    }
}
