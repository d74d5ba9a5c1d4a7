package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.bridge.JointBridge;
import dev.madang.physics.internal.dynamics.JointRows;

/** Opens the hidden state of joints to the rest of physics. */
final class JointInternals implements JointBridge {

    @Override
    public boolean isConnected(Joint joint) {
        return joint.connected;
    }

    @Override
    public long otherId(Joint joint) {
        return joint.other.id();
    }

    @Override
    public Vec3 anchor(Joint joint) {
        return joint.anchor;
    }

    @Override
    public Vec3 otherAnchor(Joint joint) {
        return joint.otherAnchor;
    }

    @Override
    public float[] impulses(Joint joint) {
        return joint.impulses;
    }

    @Override
    public void constrain(Joint joint, JointRows rows) {
        joint.constrain(rows);
    }
}
