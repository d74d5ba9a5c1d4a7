package dev.madang.physics;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.dynamics.JointRows;
import dev.madang.physics.internal.geometry.RotationVectors;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import org.jspecify.annotations.Nullable;

/** Lets its actor turn about one axis of another and do nothing else, as a door or a wheel does. */
public final class HingeJoint extends Joint {
    /** In this actor's own space. */
    @Replicated
    Vec3 axis = Vec3.Z;

    /** This actor's rotation within the other's, at an angle of 0. */
    @Replicated
    Quat rest = Quat.IDENTITY;

    @Replicated
    float minAngle = -180;

    @Replicated
    float maxAngle = 180;

    @Replicated
    float motorSpeed;

    @Replicated
    float motorTorque;

    /** Creates a hinge with no limits and no motor, which does nothing until it is connected. */
    public HingeJoint() {}

    /**
     * Hinges this actor to another, or to the world given null. The pivot and the axis are in world space, and the angle
     * is 0 as the actors are now. Call it once they are in place.
     */
    public HingeJoint connect(@Nullable Actor other, Vec3 pivot, Vec3 axis) {
        Vec3 unit = finite("axis", axis).normalized();
        if (unit.equals(Vec3.ZERO)) {
            throw refusal("axis", "a direction", axis);
        }
        attach(other, pivot, pivot);
        this.axis = rotationOf(actor()).inverse().rotate(unit);
        rest = rotationOf(other).inverse().times(rotationOf(actor()));
        return this;
    }

    /** Hinges about Z, for a 2D game. */
    public HingeJoint connect(@Nullable Actor other, Vec2 pivot) {
        return connect(other, pivot.withZ(transform().worldPosition().z()), Vec3.Z);
    }

    /** Returns how far this actor has turned counter-clockwise about the axis, from -180 to 180 degrees. */
    public float angle() {
        return angleBetween(rotationOf(actor()), rotationOf(other()).times(rest));
    }

    /** Limits the angle, in degrees. The whole range, -180 to 180, is the default and lets it go round. */
    public HingeJoint setLimits(float min, float max) {
        if (!(min >= -180 && min <= max && max <= 180)) {
            throw refusal("range", "in order and within -180 to 180", min + " to " + max);
        }
        wakeBothEnds();
        minAngle = min;
        maxAngle = max;
        forgetImpulses();
        return this;
    }

    /** Drives the angle at a rate, with at most a torque in newton metres. A rate of 0 is friction; a torque of 0 is off. */
    public HingeJoint setMotor(float degreesPerSecond, float maxTorque) {
        finite("motor's speed", degreesPerSecond);
        notNegative("motor's torque", maxTorque);
        wakeBothEnds();
        motorSpeed = degreesPerSecond;
        motorTorque = maxTorque;
        return this;
    }

    @Override
    void constrain(JointRows rows) {
        rows.hold(rows.linear(Vec3.X), rows.gap().x());
        rows.hold(rows.linear(Vec3.Y), rows.gap().y());
        rows.hold(rows.linear(Vec3.Z), rows.gap().z());

        Quat own = rows.ownRotation();
        Quat atRest = rows.otherRotation().times(rest);
        Vec3 fixedAxis = atRest.rotate(axis);
        Vec3 tilt = fixedAxis.cross(own.rotate(axis));
        Vec3 first = atRest.rotate(RotationVectors.across(axis.x(), axis.y(), axis.z()));
        Vec3 second = fixedAxis.cross(first);
        rows.hold(rows.angular(first), tilt.dot(first));
        rows.hold(rows.angular(second), tilt.dot(second));

        rows.drive(rows.angular(fixedAxis), motorSpeed * RotationVectors.RADIANS_PER_DEGREE, motorTorque);
        if (maxAngle - minAngle < 360) {
            // Measured from the middle of the range, so that the angle wraps where neither limit is.
            float fromMiddle = Maths.deltaAngle((minAngle + maxAngle) / 2, angleBetween(own, atRest));
            float half = (maxAngle - minAngle) / 2;
            rows.limit(rows.angular(fixedAxis), (half + fromMiddle) * RotationVectors.RADIANS_PER_DEGREE);
            rows.limit(rows.angular(fixedAxis.times(-1)), (half - fromMiddle) * RotationVectors.RADIANS_PER_DEGREE);
        }
    }

    private float angleBetween(Quat own, Quat atRest) {
        Quat turn = atRest.inverse().times(own);
        float sin = axis.dot(new Vec3(turn.x(), turn.y(), turn.z()));
        return Maths.deltaAngle(0, 2 * Maths.atan2(sin, turn.w()));
    }
}
