package dev.madang.examples.duel;

import dev.madang.math.Vec2;

/** A hitbox or a hurtbox: a centre and a size, in metres. */
record Box(float x, float y, float width, float height) {
    /** Takes a box that is measured forwards and up from a fighter's feet, and returns where it is on the stage. */
    Box on(Fighter fighter) {
        Vec2 feet = fighter.transform().xy();
        return new Box(feet.x() + fighter.facing * x, feet.y() + y, width, height);
    }

    boolean overlaps(Box other) {
        return 2 * Math.abs(x - other.x) < width + other.width && 2 * Math.abs(y - other.y) < height + other.height;
    }
}
