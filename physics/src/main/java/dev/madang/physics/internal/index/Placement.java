package dev.madang.physics.internal.index;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;

/** Where an actor is in the world, and how it is turned. */
public record Placement(Vec3 position, Quat rotation) {}
