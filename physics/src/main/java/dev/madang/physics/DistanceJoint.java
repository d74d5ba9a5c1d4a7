package dev.madang.physics;

import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.dynamics.JointRows;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import org.jspecify.annotations.Nullable;

/** Keeps two points at a distance, as a rod does, or within a range of distances, as a rope does. */
public final class DistanceJoint extends Joint {
    @Replicated
    float minLength;

    @Replicated
    float maxLength;

    /** Creates a joint that does nothing until it is connected. */
    public DistanceJoint() {}

    /**
     * Joins a point of this actor to one of another, or of the world given null, at the distance that they now have. Both
     * points are in world space. Call it once the actors are in place.
     */
    public DistanceJoint connect(@Nullable Actor other, Vec3 ownPoint, Vec3 otherPoint) {
        attach(other, ownPoint, otherPoint);
        minLength = maxLength = ownPoint.distanceTo(otherPoint);
        return this;
    }

    /** Joins two points of the XY plane, in world space, at the distance that they now have. */
    public DistanceJoint connect(@Nullable Actor other, Vec2 ownPoint, Vec2 otherPoint) {
        float z = transform().worldPosition().z();
        return connect(other, ownPoint.withZ(z), otherPoint.withZ(z));
    }

    /** Returns the nearest that the two points may come, in metres. */
    public float minLength() {
        return minLength;
    }

    /** Returns the furthest that the two points may part, in metres. */
    public float maxLength() {
        return maxLength;
    }

    /** Sets the range in metres, after {@code connect}. A rope's starts at 0. */
    public DistanceJoint setLength(float min, float max) {
        if (notNegative("least length", min) > notNegative("greatest length", max)) {
            throw refusal("least length", "at most " + max, min);
        }
        wakeBothEnds();
        minLength = min;
        maxLength = max;
        return this;
    }

    @Override
    void constrain(JointRows rows) {
        float length = rows.gap().length();
        Vec3 along = length > 1e-5f ? rows.gap().times(1 / length) : Vec3.Y;
        if (minLength == maxLength) {
            rows.hold(rows.linear(along), length - maxLength);
            return;
        }
        rows.limit(rows.linear(along.times(-1)), maxLength - length);
        if (minLength > 0) {
            rows.limit(rows.linear(along), length - minLength);
        }
    }
}
