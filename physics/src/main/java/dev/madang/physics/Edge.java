package dev.madang.physics;

import dev.madang.math.Vec3;

/** A line of a collider's outline, in world space. */
public record Edge(Vec3 from, Vec3 to, Kind kind) {
    /** What the collider is. On a client, a body that it does not predict counts as static. */
    public enum Kind {
        /** Solid, and not moved by physics. */
        STATIC,
        /** Solid, on a body that is being simulated. */
        AWAKE,
        /** Solid, on a body that has come to rest. */
        ASLEEP,
        /** A trigger, on any kind of actor. */
        TRIGGER
    }
}
