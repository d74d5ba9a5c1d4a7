package dev.madang.physics.internal.bridge;

import dev.madang.internal.Bridges;
import dev.madang.math.Vec3;
import dev.madang.physics.Joint;
import dev.madang.physics.internal.dynamics.JointRows;

/** The state of a {@link Joint} that only the solver reads or writes. */
public interface JointBridge {
    JointBridge INSTANCE = Bridges.load(JointBridge.class, "dev.madang.physics.JointInternals");

    boolean isConnected(Joint joint);

    /** Returns 0 for the world. */
    long otherId(Joint joint);

    Vec3 anchor(Joint joint);

    Vec3 otherAnchor(Joint joint);

    /** Returns the joint's own array, with an impulse for each row. */
    float[] impulses(Joint joint);

    /** Adds the joint's constraints, for where its bodies are now. */
    void constrain(Joint joint, JointRows rows);
}
