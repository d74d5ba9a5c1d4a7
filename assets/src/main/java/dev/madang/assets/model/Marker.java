package dev.madang.assets.model;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;

/**
 * A node of a {@link Scenery}, such as a spawn point, in the space of the whole scene. Immutable.
 *
 * @param rotation turns +Z to where the node's own +Z points
 * @param scale how long the node's unit axes are in metres, as for the size of a trigger
 */
public record Marker(String name, Vec3 position, Quat rotation, Vec3 scale) {}
