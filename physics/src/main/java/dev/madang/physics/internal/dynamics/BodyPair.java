package dev.madang.physics.internal.dynamics;

/**
 * A working copy of two bodies' velocities and spins, for going through the rows between them. The JIT keeps it in
 * registers, as long as it stays in a local variable.
 */
final class BodyPair {
    private float velocityAx, velocityAy, velocityAz, spinAx, spinAy, spinAz;
    private float velocityBx, velocityBy, velocityBz, spinBx, spinBy, spinBz;

    BodyPair(SolverBody a, SolverBody b) {
        velocityAx = a.velocityX;
        velocityAy = a.velocityY;
        velocityAz = a.velocityZ;
        spinAx = a.spinX;
        spinAy = a.spinY;
        spinAz = a.spinZ;
        velocityBx = b.velocityX;
        velocityBy = b.velocityY;
        velocityBz = b.velocityZ;
        spinBx = b.spinX;
        spinBy = b.spinY;
        spinBz = b.spinZ;
    }

    void store(SolverBody a, SolverBody b) {
        a.velocityX = velocityAx;
        a.velocityY = velocityAy;
        a.velocityZ = velocityAz;
        a.spinX = spinAx;
        a.spinY = spinAy;
        a.spinZ = spinAz;
        b.velocityX = velocityBx;
        b.velocityY = velocityBy;
        b.velocityZ = velocityBz;
        b.spinX = spinBx;
        b.spinY = spinBy;
        b.spinZ = spinBz;
    }

    /** Returns how fast a row's value grows. */
    float rate(ConstraintRow row) {
        return linearRate(row) + angularRate(row);
    }

    float linearRate(ConstraintRow row) {
        return row.linear(velocityBx - velocityAx, velocityBy - velocityAy, velocityBz - velocityAz);
    }

    float angularRate(ConstraintRow row) {
        return row.angularA(spinAx, spinAy, spinAz) + row.angularB(spinBx, spinBy, spinBz);
    }

    void push(ConstraintRow row, float impulse) {
        pushLinear(row, impulse);
        pushAngular(row, impulse);
    }

    void pushLinear(ConstraintRow row, float impulse) {
        velocityAx += row.velocityAx * impulse;
        velocityAy += row.velocityAy * impulse;
        velocityAz += row.velocityAz * impulse;
        velocityBx += row.velocityBx * impulse;
        velocityBy += row.velocityBy * impulse;
        velocityBz += row.velocityBz * impulse;
    }

    void pushAngular(ConstraintRow row, float impulse) {
        spinAx += row.spinAx * impulse;
        spinAy += row.spinAy * impulse;
        spinAz += row.spinAz * impulse;
        spinBx += row.spinBx * impulse;
        spinBy += row.spinBy * impulse;
        spinBz += row.spinBz * impulse;
    }
}
