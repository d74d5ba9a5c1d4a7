package dev.madang.examples.delve;

import dev.madang.math.Vec2;

/**
 * What a player asks of a hero on one tick.
 *
 * @param skills a bit for each skill whose key is held, in the order of their table
 */
record Controls(Vec2 move, Vec2 aim, int skills) {}
