package dev.madang.assets.tiled;

import dev.madang.math.Vec2;

/** One collider to be. {@code place} is its centre, or a wedge's square corner, from which its legs run along X and Y. */
record Piece(Form form, Vec2 place, Vec2 size, float angle) {
    enum Form {
        BOX,
        CIRCLE,
        WEDGE
    }

    /** Anything thinner is rounding error, in world units. */
    static final float THINNEST = 1f / 4096;

    boolean isUprightBox() {
        return form == Form.BOX && angle == 0;
    }

    boolean hasArea() {
        return Math.min(size.x(), size.y()) >= THINNEST;
    }
}
