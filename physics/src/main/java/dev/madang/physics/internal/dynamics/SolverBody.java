package dev.madang.physics.internal.dynamics;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.internal.geometry.RotationVectors;

/** A body's velocities in a step, and how far it has moved during it. Reused each step. */
final class SolverBody {
    float velocityX, velocityY, velocityZ;
    float spinX, spinY, spinZ;
    float shiftX, shiftY, shiftZ;
    float turnX, turnY, turnZ;

    // What a substep adds, and the shares that its damping leaves.
    private float gainX, gainY, gainZ;
    private float spinGainX, spinGainY, spinGainZ;
    private float velocityKept, spinKept;

    /** Adding 0 turns -0 into 0, as a push of nothing would; else a kinematic body would carry that between islands. */
    void start(Vec3 velocity, Vec3 spin) {
        velocityX = velocity.x() + 0f;
        velocityY = velocity.y() + 0f;
        velocityZ = velocity.z() + 0f;
        spinX = spin.x() + 0f;
        spinY = spin.y() + 0f;
        spinZ = spin.z() + 0f;
        shiftX = shiftY = shiftZ = turnX = turnY = turnZ = 0;
        gainX = gainY = gainZ = spinGainX = spinGainY = spinGainZ = 0;
        velocityKept = spinKept = 1;
    }

    /** Has it gain and lose speed as a dynamic body does. */
    void load(Body body, Vec3 acceleration, Vec3 spinAcceleration, float substep) {
        gainX = acceleration.x() * substep + 0f;
        gainY = acceleration.y() * substep + 0f;
        gainZ = (acceleration.z() * substep + 0f) * (body.isPlanar() ? 0 : 1);
        spinGainX = spinAcceleration.x() * substep + 0f;
        spinGainY = spinAcceleration.y() * substep + 0f;
        spinGainZ = spinAcceleration.z() * substep + 0f;
        velocityKept = 1 / (1 + substep * body.linearDamping());
        spinKept = 1 / (1 + substep * body.angularDamping());
    }

    void accelerate() {
        velocityX = velocityX * velocityKept + gainX;
        velocityY = velocityY * velocityKept + gainY;
        velocityZ = velocityZ * velocityKept + gainZ;
        spinX = spinX * spinKept + spinGainX;
        spinY = spinY * spinKept + spinGainY;
        spinZ = spinZ * spinKept + spinGainZ;
    }

    void advance(float substep, float maxSpin) {
        float squared = spinX * spinX + spinY * spinY + spinZ * spinZ;
        if (squared > maxSpin * maxSpin) {
            float kept = maxSpin / (float) Math.sqrt(squared);
            spinX *= kept;
            spinY *= kept;
            spinZ *= kept;
        }
        shiftX += velocityX * substep;
        shiftY += velocityY * substep;
        shiftZ += velocityZ * substep;
        turnX += spinX * substep;
        turnY += spinY * substep;
        turnZ += spinZ * substep;
    }

    /** Returns the speed along a direction that gravity and forces add in a substep. */
    float gainAlong(float x, float y, float z) {
        return gainX * x + gainY * y + gainZ * z;
    }

    Vec3 velocity() {
        return new Vec3(velocityX, velocityY, velocityZ);
    }

    Vec3 spin() {
        return new Vec3(spinX, spinY, spinZ);
    }

    Vec3 shift() {
        return new Vec3(shiftX, shiftY, shiftZ);
    }

    Quat turn() {
        return RotationVectors.rotationOf(turnX, turnY, turnZ);
    }

    float speed() {
        return length(velocityX, velocityY, velocityZ);
    }

    float spinRate() {
        return length(spinX, spinY, spinZ);
    }

    float distance() {
        return length(shiftX, shiftY, shiftZ);
    }

    /** Returns how far it has turned, in radians. */
    float angle() {
        return length(turnX, turnY, turnZ);
    }

    private static float length(float x, float y, float z) {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
