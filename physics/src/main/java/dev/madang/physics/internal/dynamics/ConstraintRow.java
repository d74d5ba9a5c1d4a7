package dev.madang.physics.internal.dynamics;

import dev.madang.physics.internal.index.Inertia;

/**
 * A scalar constraint between two bodies, A and B. It has a Jacobian, which gives its rate from the bodies' velocities,
 * and a response, which is what a unit of impulse adds to those velocities. Most of a step is spent here, and the JIT
 * reads plain fields faster than it does arrays.
 */
public sealed class ConstraintRow permits ContactPoint {
    // The Jacobian: B's linear part, whose negative is A's, and then the angular parts.
    float linearX, linearY, linearZ;
    private float angularAx, angularAy, angularAz;
    private float angularBx, angularBy, angularBz;

    // The response: a velocity and a spin for each body.
    float velocityAx, velocityAy, velocityAz, spinAx, spinAy, spinAz;
    float velocityBx, velocityBy, velocityBz, spinBx, spinBy, spinBz;

    float mass;
    /** What has been applied in this substep, starting from the last one's. */
    float impulse;
    /** The constraint's value when the row was made, in metres or radians. */
    float gap;

    /** Makes this the motion of B's point away from A's along a direction, given each one's lever. */
    final void setLinear(float x, float y, float z, float ax, float ay, float az, float bx, float by, float bz) {
        linearX = x;
        linearY = y;
        linearZ = z;
        angularAx = az * y - ay * z;
        angularAy = ax * z - az * x;
        angularAz = ay * x - ax * y;
        angularBx = by * z - bz * y;
        angularBy = bz * x - bx * z;
        angularBz = bx * y - by * x;
        impulse = 0;
    }

    /** Makes this the turning of B against A about an axis. */
    final void setAngular(float x, float y, float z) {
        linearX = linearY = linearZ = 0;
        angularAx = -x;
        angularAy = -y;
        angularAz = -z;
        angularBx = x;
        angularBy = y;
        angularBz = z;
        impulse = 0;
    }

    /** Completes the row. One along which neither body can move gets a mass of 0, and so does nothing. */
    final void weigh(Inertia a, Inertia b) {
        velocityAx = -a.inverseMass * linearX;
        velocityAy = -a.inverseMass * linearY;
        velocityAz = -a.inverseMassZ * linearZ;
        spinAx = a.spinX(angularAx, angularAy, angularAz);
        spinAy = a.spinY(angularAx, angularAy, angularAz);
        spinAz = a.spinZ(angularAx, angularAy, angularAz);
        velocityBx = b.inverseMass * linearX;
        velocityBy = b.inverseMass * linearY;
        velocityBz = b.inverseMassZ * linearZ;
        spinBx = b.spinX(angularBx, angularBy, angularBz);
        spinBy = b.spinY(angularBx, angularBy, angularBz);
        spinBz = b.spinZ(angularBx, angularBy, angularBz);
        float mobility = coupling(this);
        float negligible = 1e-9f * (a.inverseMass + b.inverseMass);
        mass = mobility > negligible ? 1 / mobility : 0;
    }

    /** Returns how much a unit of impulse along another row, between the same bodies, adds to this one's rate. */
    final float coupling(ConstraintRow pushed) {
        return linear(pushed.velocityBx, pushed.velocityBy, pushed.velocityBz)
                - linear(pushed.velocityAx, pushed.velocityAy, pushed.velocityAz)
                + angularA(pushed.spinAx, pushed.spinAy, pushed.spinAz)
                + angularB(pushed.spinBx, pushed.spinBy, pushed.spinBz);
    }

    /** Takes a share of another row off this one's Jacobian, response and gap. */
    final void subtract(ConstraintRow other, float share) {
        linearX -= share * other.linearX;
        linearY -= share * other.linearY;
        linearZ -= share * other.linearZ;
        angularAx -= share * other.angularAx;
        angularAy -= share * other.angularAy;
        angularAz -= share * other.angularAz;
        angularBx -= share * other.angularBx;
        angularBy -= share * other.angularBy;
        angularBz -= share * other.angularBz;
        velocityAx -= share * other.velocityAx;
        velocityAy -= share * other.velocityAy;
        velocityAz -= share * other.velocityAz;
        spinAx -= share * other.spinAx;
        spinAy -= share * other.spinAy;
        spinAz -= share * other.spinAz;
        velocityBx -= share * other.velocityBx;
        velocityBy -= share * other.velocityBy;
        velocityBz -= share * other.velocityBz;
        spinBx -= share * other.spinBx;
        spinBy -= share * other.spinBy;
        spinBz -= share * other.spinBz;
        gap -= share * other.gap;
    }

    /** Returns how fast the row's value grows. */
    final float rate(SolverBody a, SolverBody b) {
        return linear(b.velocityX - a.velocityX, b.velocityY - a.velocityY, b.velocityZ - a.velocityZ)
                + (angularA(a.spinX, a.spinY, a.spinZ) + angularB(b.spinX, b.spinY, b.spinZ));
    }

    /** Returns how much a unit of impulse adds to the rate by moving the bodies, apart from turning them. */
    final float linearMobility() {
        return linear(velocityBx - velocityAx, velocityBy - velocityAy, velocityBz - velocityAz);
    }

    /** Makes the impulse a new total, and returns the difference, which is still to be applied. */
    final float changeImpulse(float total) {
        float change = total - impulse;
        impulse = total;
        return change;
    }

    final void push(SolverBody a, SolverBody b, float amount) {
        a.velocityX += velocityAx * amount;
        a.velocityY += velocityAy * amount;
        a.velocityZ += velocityAz * amount;
        a.spinX += spinAx * amount;
        a.spinY += spinAy * amount;
        a.spinZ += spinAz * amount;
        b.velocityX += velocityBx * amount;
        b.velocityY += velocityBy * amount;
        b.velocityZ += velocityBz * amount;
        b.spinX += spinBx * amount;
        b.spinY += spinBy * amount;
        b.spinZ += spinBz * amount;
    }

    /** Makes the impulse a new total, by applying the difference. */
    final void setImpulse(SolverBody a, SolverBody b, float total) {
        push(a, b, total - impulse);
        impulse = total;
    }

    final float linear(float x, float y, float z) {
        return linearX * x + linearY * y + linearZ * z;
    }

    final float angularA(float x, float y, float z) {
        return angularAx * x + angularAy * y + angularAz * z;
    }

    final float angularB(float x, float y, float z) {
        return angularBx * x + angularBy * y + angularBz * z;
    }
}
