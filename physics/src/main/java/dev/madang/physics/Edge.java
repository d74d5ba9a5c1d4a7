package dev.madang.physics;

import dev.madang.math.Vec3;

/** A line of a collider's outline, in world space. */
public record Edge(Vec3 from, Vec3 to, Kind kind) {
    /** What the collider is. On a client, a body that it does not predict counts as static. */
    public enum Kind {
        STATIC,
        AWAKE,
        ASLEEP,
        TRIGGER
    }
}
