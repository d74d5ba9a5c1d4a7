package dev.madang.desktop;

import java.util.List;

/** Frames of a sheet that are shown in turn. It keeps no time: ask it for the frame at a time. Immutable; any thread. */
public final class Flipbook {
    private final List<Sprite> sheet;
    private final float framesPerSecond;
    private final int[] cells;

    private Flipbook(List<Sprite> sheet, float framesPerSecond, int[] cells) {
        this.sheet = sheet;
        this.framesPerSecond = framesPerSecond;
        this.cells = cells;
    }

    /**
     * Shows these cells of a sheet, each for as long as the others. Repeat a cell to hold it. Pixel art usually runs at
     * 8 to 12 frames a second.
     *
     * @throws IllegalArgumentException if there is no cell, or the rate is not finite and above 0
     */
    public static Flipbook of(List<Sprite> sheet, float framesPerSecond, int... cells) {
        if (cells.length == 0 || !(framesPerSecond > 0 && Float.isFinite(framesPerSecond))) {
            throw new IllegalArgumentException("A flipbook needs a cell, and a finite rate above 0; it has "
                    + cells.length + " cells at " + framesPerSecond + " a second");
        }
        return new Flipbook(sheet, framesPerSecond, cells.clone());
    }

    /** Returns the seconds that one round takes. */
    public float seconds() {
        return cells.length / framesPerSecond;
    }

    /** Returns the frame some seconds after the start, going round and round. */
    public Sprite looping(float seconds) {
        return sheet.get(cells[Math.floorMod(frameAt(seconds), cells.length)]);
    }

    /** Returns the frame some seconds after the start, staying on the last. */
    public Sprite once(float seconds) {
        return sheet.get(cells[(int) Math.max(0, Math.min(cells.length - 1, frameAt(seconds)))]);
    }

    private long frameAt(float seconds) {
        return (long) Math.floor(seconds * framesPerSecond);
    }
}
