package dev.madang.examples.tutorial.tag;

import dev.madang.math.Vec2;

record Controls(Vec2 move, boolean dash) {}
