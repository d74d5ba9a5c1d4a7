package dev.madang.assets.internal.level;

import dev.madang.math.Vec2;

/** What becomes one collider. {@code position} is its centre, or a wedge's square corner, from which its legs run along X and Y. */
public record SolidShape(Form form, Vec2 position, Vec2 size, float angle, boolean oneWay) {
    SolidShape(Form form, Vec2 position, Vec2 size, float angle) {
        this(form, position, size, angle, false);
    }

    public enum Form {
        BOX,
        CIRCLE,
        WEDGE
    }

    /** Anything thinner is rounding error, in world units. */
    static final float MIN_THICKNESS = 1f / 4096;

    boolean isUprightBox() {
        return form == Form.BOX && angle == 0;
    }

    boolean hasArea() {
        return Math.min(size.x(), size.y()) >= MIN_THICKNESS;
    }
}
