package dev.madang.physics.internal.index;

import dev.madang.math.Vec3;

/** A rigid motion: the velocity at one place, in metres a second, and a spin in radians a second. */
public record Twist(Vec3 origin, Vec3 velocity, Vec3 spin) {
    public static final Twist NONE = new Twist(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

    public Vec3 velocityAt(Vec3 point) {
        return velocity.plus(spin.cross(point.minus(origin)));
    }

    /** Returns the same motion, given at another place. */
    public Twist about(Vec3 point) {
        return new Twist(point, velocityAt(point), spin);
    }

    public Twist plus(Twist other) {
        return new Twist(origin, velocity.plus(other.velocityAt(origin)), spin.plus(other.spin));
    }

    public boolean isStill() {
        return velocity.dot(velocity) == 0 && spin.dot(spin) == 0;
    }
}
