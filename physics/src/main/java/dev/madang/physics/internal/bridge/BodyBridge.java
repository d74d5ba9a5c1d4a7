package dev.madang.physics.internal.bridge;

import dev.madang.internal.Bridges;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.Joint;
import java.util.List;

/** The state of a {@link Body} that only the solver reads or writes. Touch the actor before a write. */
public interface BodyBridge {
    BodyBridge INSTANCE = Bridges.load(BodyBridge.class, "dev.madang.physics.BodyInternals");

    /** Returns the angular velocity in radians a second. */
    Vec3 spin(Body body);

    Vec3 force(Body body);

    Vec3 torque(Body body);

    boolean isMoving(Body body);

    /** Returns what rounding took from the last step's move. */
    Vec3 remainder(Body body);

    /** Keeps it for the next step, unless the body stops at the end of this one. */
    void setRemainder(Body body, Vec3 remainder);

    /** Returns the last step's impulses, as {@code WarmStart} packs them. */
    int[] contacts(Body body);

    int stillTicks(Body body);

    void setStillTicks(Body body, int ticks);

    /** Returns 0 while awake, and else a hash of the surroundings in which it fell asleep. */
    int restStamp(Body body);

    /** Stores a dynamic body's results, and clears its forces. */
    void endStep(Body body, Vec3 velocity, Vec3 spin, int[] contacts);

    /** Stops a kinematic body that {@link Body#moveTo} set going for one step. */
    void arrive(Body body);

    /** Drops all motion and impulses, its joints' too. It touches the actor itself. */
    void halt(Body body, List<Joint> joints);

    /** It touches the actor itself. */
    void sleep(Body body, int restStamp);
}
