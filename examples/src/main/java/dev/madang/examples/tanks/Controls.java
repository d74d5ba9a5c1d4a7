package dev.madang.examples.tanks;

import dev.madang.math.Vec2;

/** One tick's orders: the direction to drive in, the direction to aim in, and the trigger. */
record Controls(Vec2 move, Vec2 aim, boolean fire) {}
