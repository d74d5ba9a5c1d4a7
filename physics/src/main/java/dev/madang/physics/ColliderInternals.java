package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.bridge.ColliderBridge;

/** Opens the hidden state of colliders to the rest of physics. */
final class ColliderInternals implements ColliderBridge {

    @Override
    public long[] touches(Collider collider) {
        return collider.touches;
    }

    @Override
    public long[] serverTouches(Collider collider) {
        return collider.serverTouches;
    }

    @Override
    public void setTouches(Collider collider, long[] predictable, long[] serverOnly) {
        collider.touches = predictable;
        collider.serverTouches = serverOnly;
    }

    @Override
    public int writtenSpeed(Collider collider) {
        return collider.writtenSpeed;
    }

    @Override
    public void setWrittenSpeed(Collider collider, int speed) {
        collider.willChange();
        collider.writtenSpeed = speed;
    }

    @Override
    public long groundId(CharacterController character) {
        return character.ground.id();
    }

    @Override
    public Vec3 foothold(CharacterController character) {
        return character.foothold;
    }

    @Override
    public Vec3 expectedVelocity(CharacterController character, Vec3 gravity) {
        return character.expectedVelocity(gravity);
    }
}
