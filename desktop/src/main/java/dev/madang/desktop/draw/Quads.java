package dev.madang.desktop.draw;

import static java.lang.Float.floatToRawIntBits;

import java.nio.IntBuffer;
import java.util.Arrays;

/** A frame's sprites, one short record each. The vertex shader makes the four corners. */
public final class Quads {
    /**
     * A record is the bottom left corner, the bottom edge and the left edge, as pairs of floats in pixels; the region's
     * place and size, as pairs of 16-bit texels; the tint as RGBA; and a word for the renderer.
     */
    public static final int WORDS = 10;

    private static final int MAX_WORDS = 1 << 28;

    private int[] words = new int[WORDS << 8];
    private int used;
    private int place;
    private int size;

    public int count() {
        return used / WORDS;
    }

    /** Sets the region of the sprites that follow. */
    public void setRegion(int packedPlace, int packedSize) {
        place = packedPlace;
        size = packedSize;
    }

    /** Adds a sprite whose bottom left corner is at (x, y). If {@code snapped}, that corner goes to a whole pixel. */
    public void add(Affine toPixels, float x, float y, float width, float height, int rgba, boolean snapped) {
        int at = used;
        if (at > words.length - WORDS) {
            grow();
        }
        int[] out = words;
        float pixelX = toPixels.x(x, y);
        float pixelY = toPixels.y(x, y);
        out[at] = floatToRawIntBits(snapped ? snap(pixelX) : pixelX);
        out[at + 1] = floatToRawIntBits(snapped ? snap(pixelY) : pixelY);
        out[at + 2] = floatToRawIntBits(toPixels.xx * width);
        out[at + 3] = floatToRawIntBits(toPixels.xy * width);
        out[at + 4] = floatToRawIntBits(toPixels.yx * height);
        out[at + 5] = floatToRawIntBits(toPixels.yy * height);
        out[at + 6] = place;
        out[at + 7] = size;
        out[at + 8] = rgba;
        // A processor can skip reading a cache line that is written whole.
        out[at + 9] = 0;
        used = at + WORDS;
    }

    /** Tells whether any of some sprites is drawn smaller than its texels. */
    public boolean isAnyShrunk(int first, int count) {
        for (int at = first * WORDS; at < (first + count) * WORDS; at += WORDS) {
            if (isShorter(at + 2, words[at + 7] >>> 16) || isShorter(at + 4, words[at + 7] & 0xFFFF)) {
                return true;
            }
        }
        return false;
    }

    public void copyTo(IntBuffer target, int first, int count) {
        target.put(words, first * WORDS, count * WORDS);
    }

    void clear() {
        used = 0;
    }

    private boolean isShorter(int edge, int texels) {
        float x = Float.intBitsToFloat(words[edge]);
        float y = Float.intBitsToFloat(words[edge + 1]);
        return x * x + y * y < 0.999f * texels * texels;
    }

    /** Rounds a little off the half, where tiles that meet would otherwise go different ways and leave a gap. */
    private static float snap(float pixels) {
        return (float) Math.floor(pixels + 0.53f);
    }

    private void grow() {
        if (words.length >= MAX_WORDS) {
            throw new IllegalStateException("One frame has over " + count() + " sprites; draw fewer");
        }
        words = Arrays.copyOf(words, 2 * words.length);
    }
}
