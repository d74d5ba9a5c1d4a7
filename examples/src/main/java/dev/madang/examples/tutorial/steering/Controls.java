package dev.madang.examples.tutorial.steering;

import dev.madang.math.Vec2;

record Controls(Vec2 move) {}
