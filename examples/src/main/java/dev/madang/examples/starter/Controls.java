package dev.madang.examples.starter;

import dev.madang.math.Vec2;

/** What a player asks for in one tick. It is all that a client sends to the server. */
record Controls(Vec2 move) {}
