package dev.madang.examples.duel;

import dev.madang.math.Vec2;

/** One tick's orders. The stick walks, jumps and crouches, and blocks while it is held away from the foe. */
record Controls(Vec2 stick, Button pressed) {
    enum Button {
        NONE,
        PUNCH,
        KICK,
        CHOP
    }
}
