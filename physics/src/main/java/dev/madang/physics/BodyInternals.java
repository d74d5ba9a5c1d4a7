package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.bridge.BodyBridge;
import dev.madang.physics.internal.dynamics.WarmStart;
import java.util.List;

/** Opens the hidden state of bodys to the rest of physics. */
final class BodyInternals implements BodyBridge {

    @Override
    public Vec3 spin(Body body) {
        return body.spin;
    }

    @Override
    public Vec3 force(Body body) {
        return body.force;
    }

    @Override
    public Vec3 torque(Body body) {
        return body.torque;
    }

    @Override
    public boolean isMoving(Body body) {
        return body.isMoving();
    }

    @Override
    public Vec3 remainder(Body body) {
        return body.remainder;
    }

    @Override
    public void setRemainder(Body body, Vec3 remainder) {
        body.remainder = body.arriving ? Vec3.ZERO : remainder;
    }

    @Override
    public int[] contacts(Body body) {
        return body.contacts;
    }

    @Override
    public int stillTicks(Body body) {
        return body.stillTicks;
    }

    @Override
    public void setStillTicks(Body body, int ticks) {
        body.stillTicks = ticks;
    }

    @Override
    public int restStamp(Body body) {
        return body.restStamp;
    }

    @Override
    public void endStep(Body body, Vec3 velocity, Vec3 spin, int[] contacts) {
        body.velocity = velocity;
        body.spin = spin;
        // Storing a reference costs a fence in the default collector, and these seldom change.
        if (!body.force.equals(Vec3.ZERO) || !body.torque.equals(Vec3.ZERO)) {
            body.force = body.torque = Vec3.ZERO;
        }
        if (body.contacts != contacts) {
            body.contacts = contacts;
        }
    }

    @Override
    public void arrive(Body body) {
        if (body.arriving) {
            body.arriving = false;
            body.velocity = body.spin = Vec3.ZERO;
        }
    }

    @Override
    public void halt(Body body, List<Joint> joints) {
        body.willChange();
        endStep(body, Vec3.ZERO, Vec3.ZERO, WarmStart.NONE);
        joints.forEach(Joint::forgetImpulses);
    }

    @Override
    public void sleep(Body body, int restStamp) {
        body.willChange();
        body.velocity = body.spin = Vec3.ZERO;
        body.restStamp = restStamp;
    }
}
