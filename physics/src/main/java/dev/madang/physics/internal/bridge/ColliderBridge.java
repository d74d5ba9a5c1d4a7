package dev.madang.physics.internal.bridge;

import dev.madang.internal.Bridges;
import dev.madang.math.Vec3;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Collider;

/** What a {@link Collider} and a {@link CharacterController} remember of the last tick. Touch the actor before a write. */
public interface ColliderBridge {
    ColliderBridge INSTANCE = Bridges.load(ColliderBridge.class, "dev.madang.physics.ColliderInternals");

    /** Returns what the actor's listeners have been told that it touches, as {@code Touch} packs it. */
    long[] touches(Collider collider);

    /** Returns the touches that no client can predict. */
    long[] serverTouches(Collider collider);

    void setTouches(Collider collider, long[] predictable, long[] serverOnly);

    /** Returns how fast writes to the transform moved the actor, in metres a second, rounded up. */
    int writtenSpeed(Collider collider);

    /** It touches the actor itself. */
    void setWrittenSpeed(Collider collider, int speed);

    /** Returns the id of the actor that the last move ended on, or 0. */
    long groundId(CharacterController character);

    /** Returns where it stood then. */
    Vec3 foothold(CharacterController character);

    /** Guesses the character's velocity in the coming move. */
    Vec3 expectedVelocity(CharacterController character, Vec3 gravity);
}
