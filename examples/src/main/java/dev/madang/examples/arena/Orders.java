package dev.madang.examples.arena;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;

/**
 * One tick's input.
 *
 * @param move to the hero's own right, and ahead
 * @param yaw degrees to the left of +Z
 * @param pitch degrees up
 */
record Orders(Vec2 move, float yaw, float pitch, Buttons buttons) {
    record Buttons(
            boolean jump, boolean dash, boolean fire, boolean fireball, boolean stun, boolean shield, boolean use) {
        static final Buttons NONE = new Buttons(false, false, false, false, false, false, false);
    }

    static float yawOf(Vec3 direction) {
        return Maths.atan2(direction.x(), direction.z());
    }

    static float pitchOf(Vec3 direction) {
        return 90 - direction.angleTo(Vec3.Y);
    }
}
