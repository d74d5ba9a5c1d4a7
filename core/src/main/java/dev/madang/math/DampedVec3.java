package dev.madang.math;

/** A point in space that follows a target smoothly, with each axis a {@link Damped}. It can be state. Immutable. */
public record DampedVec3(Vec3 value, Vec3 velocity) {
    /** Starts at rest. */
    public static DampedVec3 at(Vec3 value) {
        return new DampedVec3(value, Vec3.ZERO);
    }

    /** Returns this {@code deltaTime} seconds later, as {@link Damped#towards} does. */
    public DampedVec3 towards(Vec3 target, float smoothSeconds, float deltaTime) {
        Damped x = new Damped(value.x(), velocity.x()).towards(target.x(), smoothSeconds, deltaTime);
        Damped y = new Damped(value.y(), velocity.y()).towards(target.y(), smoothSeconds, deltaTime);
        Damped z = new Damped(value.z(), velocity.z()).towards(target.z(), smoothSeconds, deltaTime);
        return new DampedVec3(
                new Vec3(x.value(), y.value(), z.value()), new Vec3(x.velocity(), y.velocity(), z.velocity()));
    }
}
