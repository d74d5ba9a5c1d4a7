package dev.madang.desktop.internal.draw;

import static java.lang.Float.floatToRawIntBits;

import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * A frame's sprites. Each is a place and a form, and sprites that differ only in place share their form. The vertex shader makes the four corners.
 */
public final class QuadList {
    /** A sprite is its bottom left corner, as two floats in pixels; its form's index; and a word for the renderer. */
    public static final int WORDS = 4;

    /**
     * A form is the bottom edge and the left edge, as pairs of floats in pixels; the region's place and size, as pairs of
     * 16-bit texels; the tint as RGBA; and a spare word.
     */
    private static final int FORM_WORDS = 8;

    private static final int MAX_WORDS = 1 << 28;

    private int[] sprites = new int[WORDS << 8];
    private int[] forms = new int[FORM_WORDS << 8];
    private int used;
    private int formCount;
    private boolean shrunk;

    private int place;
    private int size;
    /** That of the last form, or NaN if the next sprite cannot share it. */
    private float formWidth = Float.NaN;

    private float formHeight;
    private int formRgba;

    public int count() {
        return used / WORDS;
    }

    /** Sets the region of the sprites that follow. Call it after any change to the transform too. */
    public void setRegion(int packedPlace, int packedSize) {
        place = packedPlace;
        size = packedSize;
        formWidth = Float.NaN;
    }

    /** Adds a sprite whose bottom left corner is at (x, y). If {@code snapped}, that corner goes to a whole pixel. */
    public void add(Affine toPixels, float x, float y, float width, float height, int rgba, boolean snapped) {
        if (width != formWidth || height != formHeight || rgba != formRgba) {
            formWidth = width;
            formHeight = height;
            formRgba = rgba;
            addForm(toPixels.xx * width, toPixels.xy * width, toPixels.yx * height, toPixels.yy * height, rgba);
        }
        float pixelX = toPixels.x(x, y);
        float pixelY = toPixels.y(x, y);
        addPlace(snapped ? snap(pixelX) : pixelX, snapped ? snap(pixelY) : pixelY);
    }

    /** Adds a sprite that is turned about its centre, at (x, y). It shares its form with no other. */
    public void addTurned(Affine toPixels, float x, float y, float width, float height, float degrees, int rgba) {
        float steps = degrees * Turns.STEPS_PER_DEGREE;
        int step = (int) steps;
        float rest = (steps - step) * Turns.RADIANS_PER_STEP;
        float restCos = 1 - 0.5f * rest * rest;
        float cos = Turns.cos(step) * restCos - Turns.sin(step) * rest;
        float sin = Turns.sin(step) * restCos + Turns.cos(step) * rest;
        float acrossX = (toPixels.xx * cos + toPixels.yx * sin) * width;
        float acrossY = (toPixels.xy * cos + toPixels.yy * sin) * width;
        float upX = (toPixels.yx * cos - toPixels.xx * sin) * height;
        float upY = (toPixels.yy * cos - toPixels.xy * sin) * height;
        formWidth = Float.NaN;
        addForm(acrossX, acrossY, upX, upY, rgba);
        addPlace(toPixels.x(x, y) - 0.5f * (acrossX + upX), toPixels.y(x, y) - 0.5f * (acrossY + upY));
    }

    /** Tells whether any sprite is drawn smaller than its texels. */
    public boolean isAnyShrunk() {
        return shrunk;
    }

    /** Returns the forms, which are good until the next sprite is added. */
    public IntBuffer forms() {
        return IntBuffer.wrap(forms, 0, formCount * FORM_WORDS);
    }

    public void copyTo(IntBuffer target, int first, int count) {
        target.put(sprites, first * WORDS, count * WORDS);
    }

    void clear() {
        used = 0;
        formCount = 0;
        formWidth = Float.NaN;
        shrunk = false;
    }

    private void addPlace(float pixelX, float pixelY) {
        int at = used;
        if (at == sprites.length) {
            sprites = grown(sprites);
        }
        int[] out = sprites;
        out[at + 2] = formCount - 1;
        out[at + 1] = floatToRawIntBits(pixelY);
        out[at] = floatToRawIntBits(pixelX);
        used = at + WORDS;
    }

    private void addForm(float acrossX, float acrossY, float upX, float upY, int rgba) {
        int at = FORM_WORDS * formCount++;
        if (at == forms.length) {
            forms = grown(forms);
        }
        int[] out = forms;
        out[at] = floatToRawIntBits(acrossX);
        out[at + 1] = floatToRawIntBits(acrossY);
        out[at + 2] = floatToRawIntBits(upX);
        out[at + 3] = floatToRawIntBits(upY);
        out[at + 4] = place;
        out[at + 5] = size;
        out[at + 6] = rgba;
        if (!shrunk) {
            shrunk = isShorter(acrossX, acrossY, size >>> 16) || isShorter(upX, upY, size & 0xFFFF);
        }
    }

    private static boolean isShorter(float x, float y, int texels) {
        return x * x + y * y < 0.999f * texels * texels;
    }

    /** Rounds a little off the half, where tiles that meet would otherwise go different ways and leave a gap. */
    private static float snap(float pixels) {
        return (float) Math.floor(pixels + 0.53f);
    }

    private int[] grown(int[] words) {
        if (words.length >= MAX_WORDS) {
            throw new IllegalStateException("One frame has over " + count() + " sprites; draw fewer");
        }
        return Arrays.copyOf(words, 2 * words.length);
    }
}
