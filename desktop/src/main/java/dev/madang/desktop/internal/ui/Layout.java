package dev.madang.desktop.internal.ui;

/** Hands out boxes down a column, or side by side while a row has cells left. */
public final class Layout {
    private final float left;
    private final float width;
    private final float gap;
    private float top;
    private float bottom;
    private float[] shares = {1};
    private float total = 1;
    private float used;
    private int cell;

    public Layout(float left, float top, float width, float gap) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.gap = gap;
        bottom = top;
    }

    /** Starts a row, also if the one before has cells left. */
    public void row(float... newShares) {
        if (cell > 0) {
            endRow();
        }
        shares = newShares.clone();
        total = 0;
        for (float share : shares) {
            total += share;
        }
    }

    /** Returns the box that {@link #take} would give, with no height. */
    public Box peek() {
        float unit = (width - gap * (shares.length - 1)) / total;
        float from = Math.round(left + used * unit + cell * gap);
        float to = Math.round(left + (used + shares[cell]) * unit + cell * gap);
        return new Box(from, top, to - from, 0);
    }

    public Box take(float height) {
        Box next = peek();
        bottom = Math.max(bottom, top + height);
        used += shares[cell];
        if (++cell == shares.length) {
            endRow();
        }
        return new Box(next.left(), next.top(), next.width(), height);
    }

    public float bottom() {
        return bottom;
    }

    private void endRow() {
        top = bottom + gap;
        shares = new float[] {1};
        total = 1;
        used = 0;
        cell = 0;
    }
}
