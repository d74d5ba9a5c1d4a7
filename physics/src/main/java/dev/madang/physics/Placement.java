package dev.madang.physics;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;

/** Where an actor is in the world, and how it is turned. */
record Placement(Vec3 position, Quat rotation) {}
