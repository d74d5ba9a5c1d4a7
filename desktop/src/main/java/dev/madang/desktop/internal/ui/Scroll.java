package dev.madang.desktop.internal.ui;

/** How far a view has moved down something taller, and the bar that shows it. Doubles keep a long list's rows even. */
public final class Scroll {
    private static final float SHORTEST_THUMB = 24;

    private double offset;
    private double content;
    private float view;
    private float grabbedAt;

    public void resize(double contentHeight, float viewHeight) {
        content = contentHeight;
        view = viewHeight;
        moveBy(0);
    }

    public double offset() {
        return offset;
    }

    public boolean overflows() {
        return range() > 0.5;
    }

    /** Returns whether it moved. */
    public boolean moveBy(double distance) {
        double before = offset;
        offset = Math.max(0, Math.min(range(), offset + distance));
        return offset != before;
    }

    /** Moves as little as shows a span, or its top if all of it will not fit. */
    public void reveal(double top, double bottom) {
        moveBy(Math.min(top - offset, Math.max(0, bottom - view - offset)));
    }

    public Box thumb(Box track) {
        float height = Math.min(track.height(), Math.max(SHORTEST_THUMB, (float) (track.height() * view / content)));
        float top = track.top() + (float) ((track.height() - height) * offset / range());
        return new Box(track.left(), top, track.width(), height);
    }

    /** Takes hold of the thumb, and first brings it to the cursor if that is elsewhere on the track. */
    public void grab(Box track, float y) {
        Box thumb = thumb(track);
        grabbedAt = y >= thumb.top() && y <= thumb.bottom() ? y - thumb.top() : thumb.height() / 2;
        drag(track, y);
    }

    public void drag(Box track, float y) {
        float travel = track.height() - thumb(track).height();
        if (travel > 0) {
            moveBy(range() * (y - grabbedAt - track.top()) / travel - offset);
        }
    }

    private double range() {
        return Math.max(0, content - view);
    }
}
