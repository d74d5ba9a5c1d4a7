package dev.madang.physics.internal.character;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.index.Node;

/** Where a character stands. On an edge, the normal is that of the face behind it. */
public record GroundContact(Node node, Vec3 point, Vec3 normal) {}
