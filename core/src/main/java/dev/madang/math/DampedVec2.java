package dev.madang.math;

/** A point in the plane that follows a target smoothly, with each axis a {@link Damped}. It can be state. Immutable. */
public record DampedVec2(Vec2 value, Vec2 velocity) {
    /** Starts at rest. */
    public static DampedVec2 at(Vec2 value) {
        return new DampedVec2(value, Vec2.ZERO);
    }

    /** Returns this {@code deltaTime} seconds later, as {@link Damped#towards} does. */
    public DampedVec2 towards(Vec2 target, float smoothSeconds, float deltaTime) {
        Damped x = new Damped(value.x(), velocity.x()).towards(target.x(), smoothSeconds, deltaTime);
        Damped y = new Damped(value.y(), velocity.y()).towards(target.y(), smoothSeconds, deltaTime);
        return new DampedVec2(new Vec2(x.value(), y.value()), new Vec2(x.velocity(), y.velocity()));
    }
}
