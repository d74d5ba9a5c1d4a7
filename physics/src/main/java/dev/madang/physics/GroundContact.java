package dev.madang.physics;

import dev.madang.math.Vec3;

/** Where a character stands. On an edge, the normal is that of the face behind it. */
record GroundContact(Node node, Vec3 point, Vec3 normal) {}
