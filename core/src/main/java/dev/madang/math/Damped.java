package dev.madang.math;

import dev.madang.internal.math.Elementary;

/**
 * A number that follows a target smoothly, on a critically damped spring: from rest it never overshoots. Keep it in a
 * field, and replace it on each tick. It can be state. Immutable.
 *
 * @param velocity in the value's unit a second
 */
public record Damped(float value, float velocity) {
    /** Starts at rest. */
    public static Damped at(float value) {
        return new Damped(value, 0);
    }

    /**
     * Returns this {@code deltaTime} seconds later. The path is the same however time is cut up.
     *
     * @param smoothSeconds how far it lags behind a target that moves steadily; from rest it covers 98% of the way in
     *     three times this. With 0 or less it jumps to the target.
     * @param deltaTime with 0 or less, nothing changes
     */
    public Damped towards(float target, float smoothSeconds, float deltaTime) {
        if (deltaTime <= 0) {
            return this;
        }
        if (smoothSeconds <= 0) {
            return at(target);
        }
        double rate = 2.0 / smoothSeconds;
        double decay = Elementary.exp(-rate * deltaTime);
        double offset = (double) value - target;
        double drift = (velocity + rate * offset) * deltaTime;
        double nextOffset = (offset + drift) * decay;
        double nextVelocity = (velocity - rate * drift) * decay;
        // A spring never quite arrives, and state that keeps changing keeps being recorded and sent.
        double near = Maths.SHORTEST * Math.max(1, Math.abs(target));
        if (Math.abs(nextOffset) < near && Math.abs(nextVelocity) < near * rate) {
            return at(target);
        }
        return new Damped((float) (target + nextOffset), (float) nextVelocity);
    }

    /** Follows an angle in degrees the shorter way round. The value is not wrapped, so it never jumps. */
    public Damped towardsAngle(float target, float smoothSeconds, float deltaTime) {
        return towards(value + Maths.deltaAngle(value, target), smoothSeconds, deltaTime);
    }
}
