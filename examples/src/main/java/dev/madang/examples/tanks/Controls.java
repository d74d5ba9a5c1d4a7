package dev.madang.examples.tanks;

import dev.madang.math.Vec2;

/** One tick's orders: the direction to drive in, the direction to aim in, the trigger and the powers. */
record Controls(Vec2 move, Vec2 aim, boolean fire, Powers.Buttons powers) {
    Controls(Vec2 move, Vec2 aim, boolean fire) {
        this(move, aim, fire, Powers.Buttons.NONE);
    }
}
