package dev.madang.desktop.internal.ui;

import dev.madang.math.Vec2;

/** A rectangle in the UI, where Y runs down as reading does. */
public record Box(float left, float top, float width, float height) {
    public static final Box EMPTY = new Box(0, 0, 0, 0);

    public Box {
        width = Math.max(0, width);
        height = Math.max(0, height);
    }

    public float right() {
        return left + width;
    }

    public float bottom() {
        return top + height;
    }

    public float middleX() {
        return left + width / 2;
    }

    public float middleY() {
        return top + height / 2;
    }

    public boolean contains(Vec2 place) {
        return place.x() >= left && place.x() < right() && place.y() >= top && place.y() < bottom();
    }

    /** Moves each side inwards, or outwards by a negative amount. */
    public Box inset(float x, float y) {
        return new Box(left + x, top + y, width - 2 * x, height - 2 * y);
    }

    public Box between(float newLeft, float newRight) {
        return new Box(newLeft, top, newRight - newLeft, height);
    }

    /** Keeps the middle where it is. */
    public Box withHeight(float newHeight) {
        return inset(0, (height - newHeight) / 2);
    }
}
