package dev.madang.examples.recipes;

import dev.madang.math.Vec2;

record Controls(Vec2 move, boolean use) {}
